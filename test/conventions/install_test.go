package conventions

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/test/browsertest"
	"github.com/zkplayground/zkplayground/test/testenv"
)

// inDoomedClone runs a command in a copy of the checkout, and deletes the copy.
func inDoomedClone(t *testing.T, env []string, words ...string) {
	t.Helper()
	clone := t.TempDir()
	for _, dir := range []string{"cmd", "internal", "lessons", "sim", "static", "wasm", "web"} {
		require.NoError(t, os.CopyFS(filepath.Join(clone, dir), os.DirFS(filepath.Join(root, dir))))
	}
	topFiles, _ := filepath.Glob(root + "/*.go")
	for _, file := range append(topFiles, root+"/go.mod", root+"/go.sum", root+"/Makefile") {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(clone, filepath.Base(file)), content, 0o600))
	}
	succeed(t, command(t, clone, env, words...))
	require.NoError(t, os.RemoveAll(clone))
}

// noKeptEngine gives a program an empty cache of engines, and leaves Go its own caches.
func noKeptEngine(t *testing.T) []string {
	t.Helper()
	env := []string{"XDG_CACHE_HOME=" + t.TempDir()}
	return append(env, "GOCACHE="+strings.TrimSpace(succeed(t, command(t, root, nil, "go", "env", "GOCACHE"))))
}

func assertServesAWorkingLesson(t *testing.T, binary string, env []string) {
	t.Helper()
	address := startServer(t, command(t, t.TempDir(), env, binary, "serve", "--listen", "127.0.0.1:0"))
	tab := browsertest.NewTab(t)
	tab.Visit("http://" + address + "/lessons/sequential-lock/?java&stage=fix")
	tab.Click("#check-fix")
	tab.WaitText(`[data-result="fails"]`, "QueueLock.java")
	tab.WaitReady()
	tab.Click("#step")
	tab.WaitPosition(1)

	check := command(t, t.TempDir(), env, binary, "check", "sequential-lock", "--lang", "java", "--variant", "taught")
	output, _ := check.CombinedOutput()
	assert.Equal(t, 1, check.ProcessState.ExitCode(), string(output))
}

func TestGoInstall(t *testing.T) {
	bin := t.TempDir()
	inDoomedClone(t, []string{"GOBIN=" + bin}, "go", "install", "./cmd/playground")
	binary := filepath.Join(bin, "playground")

	t.Run("without Go the binary says what it needs", func(t *testing.T) {
		env := append(noKeptEngine(t), "PATH=", "HOME="+t.TempDir())
		cmd := command(t, t.TempDir(), env, binary, "export", "site")
		output, _ := cmd.CombinedOutput()
		assert.Equal(t, 2, cmd.ProcessState.ExitCode())
		assert.Contains(t, string(output), "there is no go command on PATH")
	})
	t.Run("with Go it serves a working lesson", func(t *testing.T) {
		assertServesAWorkingLesson(t, binary, noKeptEngine(t))
	})
}

func TestMakeInstallAndDist(t *testing.T) {
	bin, dist := t.TempDir(), t.TempDir()
	inDoomedClone(t, []string{"GOBIN=" + bin}, testenv.Program(t, "make", "apt-get install make"),
		"install", "dist", "BROTLI=4", "DIST="+dist, "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	bare := append(noKeptEngine(t), "PATH=", "HOME="+t.TempDir())

	t.Run("the installed binary serves a working lesson without Go", func(t *testing.T) {
		assertServesAWorkingLesson(t, filepath.Join(bin, "playground"), bare)
	})
	t.Run("the distributed binary exports the course without Go", func(t *testing.T) {
		site := t.TempDir()
		succeed(t, command(t, site, bare, filepath.Join(dist, "playground-"+runtime.GOOS+"-"+runtime.GOARCH), "export", "."))
		assert.FileExists(t, filepath.Join(site, "zh", "lessons", "sequential-lock", "index.html"))
	})
}
