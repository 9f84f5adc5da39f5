// Package wasmbuild provides the browser's engine. `make install` and `make dist` put a finished one in the binary.
// The go command cannot do that by itself, so any other binary carries the engine's sources and builds them once.
package wasmbuild

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"sync"

	"github.com/zkplayground/zkplayground"
)

const (
	prebuiltFile = "bin/engine.zip"
	gzipFile     = "engine.wasm.gz"
	brotliFile   = "engine.wasm.br"
	execFile     = "wasm_exec.js"
)

// Engine is what a worker loads. It is shared: do not change it.
type Engine struct {
	Gzipped []byte // engine.wasm
	Brotli  []byte // the same, and smaller
	ExecJS  []byte // wasm_exec.js, from the Go release that compiled the engine
	Hash    string // of the content, for URLs that can be cached for ever
}

var loaded struct {
	sync.Mutex
	engine *Engine
}

// Load returns the engine that belongs to this binary. The first call after a change to the engine's sources
// compiles them, which takes some seconds and needs Go.
func Load(ctx context.Context) (*Engine, error) {
	loaded.Lock()
	defer loaded.Unlock()
	if loaded.engine != nil {
		return loaded.engine, nil
	}
	var err error
	if archive, missing := zkplayground.Files.ReadFile(prebuiltFile); missing == nil {
		loaded.engine, err = unpack(archive)
	} else {
		loaded.engine, err = userCache().engine(ctx, zkplayground.Files)
	}
	return loaded.engine, err
}

func newEngine(gzipped, brotli, execJS []byte) *Engine {
	hash := sha256.New()
	hash.Write(gzipped)
	hash.Write(execJS)
	return &Engine{Gzipped: gzipped, Brotli: brotli, ExecJS: execJS, Hash: hex.EncodeToString(hash.Sum(nil)[:8])}
}

// Pack returns the engine as a zip archive: one file to put in place, whose checksums show up damage.
func (e *Engine) Pack() ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	add := func(name string, content []byte) error {
		file, err := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = file.Write(content)
		}
		return err
	}
	err := errors.Join(add(gzipFile, e.Gzipped), add(brotliFile, e.Brotli), add(execFile, e.ExecJS), writer.Close())
	return archive.Bytes(), err
}

func unpack(archive []byte) (*Engine, error) {
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	gzipped, gzipErr := fs.ReadFile(files, gzipFile)
	brotli, brotliErr := fs.ReadFile(files, brotliFile)
	execJS, execErr := fs.ReadFile(files, execFile)
	if err := errors.Join(gzipErr, brotliErr, execErr); err != nil {
		return nil, err
	}
	return newEngine(gzipped, brotli, execJS), nil
}
