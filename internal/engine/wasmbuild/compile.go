package wasmbuild

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const outputFile = "engine.wasm"

// coldPackages are in no inner loop of a run or a search. Without inlining they are a fifth smaller.
var coldPackages = []string{
	"encoding/json", "fmt", "math/big", "time", "go.starlark.net/syntax", "go.starlark.net/resolve", "go.starlark.net/internal/...",
	modulePrefix + "internal/engine", modulePrefix + "internal/show", modulePrefix + "internal/shell", modulePrefix + "internal/lang/java/...",
}

// hotPackages are the exceptions among those.
var hotPackages = []string{modulePrefix + "internal/lang/java", modulePrefix + "internal/lang/java/machine", modulePrefix + "internal/lang/java/types"}

var buildArgs = func() []string {
	// With -trimpath, Go's own cache serves a build in any directory.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", outputFile}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	for _, pattern := range hotPackages {
		args = append(args, "-gcflags="+pattern+"=")
	}
	return append(args, "./"+mainPackage)
}()

var errNoGo = errors.New("the browser's engine has to be compiled once, and there is no go command on PATH: " +
	"install Go from https://go.dev/dl, or use a binary from `make install` or `make dist`, which needs none")

func compile(ctx context.Context, s sources) (*Engine, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errNoGo
	}
	dir, err := os.MkdirTemp("", "playground-engine-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := s.writeTo(dir); err != nil {
		return nil, err
	}
	if _, err := runGo(ctx, dir, buildArgs...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(filepath.Join(dir, outputFile))
	if err != nil {
		return nil, err
	}
	if wasm, err = shrink(wasm); err != nil {
		return nil, err
	}
	goroot, err := runGo(ctx, dir, "env", "GOROOT") // in dir, where go.mod may select another toolchain
	if err != nil {
		return nil, err
	}
	execJS, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", execFile))
	if err != nil {
		return nil, err
	}
	return Compress(wasm, execJS), nil
}

func runGo(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	// The user's own GOFLAGS, such as -race, are meant for another platform.
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=readonly")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("compiling the browser's engine: go %s: %w\n%s", args[0], err, strings.TrimSpace(stderr.String()))
	}
	return strings.TrimSpace(string(stdout)), nil
}
