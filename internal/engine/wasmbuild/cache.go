package wasmbuild

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"time"
)

const keepFor = 30 * 24 * time.Hour

// cache is a directory of packed engines, each named by the key of its sources. "" keeps nothing.
type cache string

func userCache() cache {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return cache(filepath.Join(dir, "zkplayground", "engines"))
}

func (c cache) engine(ctx context.Context, module fs.FS) (*Engine, error) {
	s, err := collect(module)
	if err != nil {
		return nil, fmt.Errorf("reading the engine's sources: %w", err)
	}
	name := s.key() + ".zip"
	if engine, err := c.read(name); err == nil {
		return engine, nil
	}
	slog.InfoContext(ctx, "compiling the browser's engine, which happens once")
	engine, err := compile(ctx, s)
	if err != nil {
		return nil, err
	}
	if err := c.write(name, engine); err != nil {
		slog.WarnContext(ctx, "the engine could not be kept, and will be compiled again next time", "error", err)
	}
	c.prune()
	return engine, nil
}

var errNoCache = errors.New("there is no cache directory")

func (c cache) read(name string) (*Engine, error) {
	if c == "" {
		return nil, errNoCache
	}
	archive, err := os.ReadFile(filepath.Join(string(c), name))
	if err != nil {
		return nil, err
	}
	return unpack(archive)
}

// write needs no lock: the file appears whole, and processes that race write the same engine.
func (c cache) write(name string, engine *Engine) error {
	if c == "" {
		return errNoCache
	}
	archive, err := engine.Pack()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(c), 0o750); err != nil {
		return err
	}
	file, err := os.CreateTemp(string(c), "partial-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(archive)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(string(c), name))
}

// prune keeps a developer's cache from growing by an engine for every edit.
func (c cache) prune() {
	entries, _ := os.ReadDir(string(c))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keepFor {
			_ = os.Remove(filepath.Join(string(c), entry.Name()))
		}
	}
}
