package wasmbuild

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func smallModule(changes map[string]string) fstest.MapFS {
	module := fstest.MapFS{}
	for _, files := range []map[string]string{{
		"go.mod":                    "module github.com/zkplayground/zkplayground\ngo 1.26\n",
		"go.sum":                    "",
		"wasm/main.go":              `package main; import "` + modulePrefix + `internal/words"; func main() { println(words.Hello) }`,
		"internal/words/words.go":   "package words\nimport _ \"embed\"\n//go:embed data/hello\nvar Hello string",
		"internal/words/data/hello": "a first greeting",
	}, changes} {
		for name, content := range files {
			module[name] = &fstest.MapFile{Data: []byte(content)}
		}
	}
	return module
}

func holds(t *testing.T, engine *Engine, text string) bool {
	t.Helper()
	reader, err := gzip.NewReader(bytes.NewReader(engine.Gzipped))
	require.NoError(t, err)
	wasm, err := io.ReadAll(reader)
	require.NoError(t, err)
	require.Equal(t, "\x00asm", string(wasm[:4]))
	return bytes.Contains(wasm, []byte(text))
}

func TestOnlyTheEnginesSourcesChangeTheKey(t *testing.T) {
	key := func(changes map[string]string) string {
		s, err := collect(smallModule(changes))
		require.NoError(t, err)
		return s.key()
	}
	for name, matters := range map[string]bool{
		"go.sum":                       true,
		"wasm/more.go":                 true,
		"internal/words/words.go":      true,
		"internal/words/data/hello":    true,
		"internal/words/words_test.go": false,
		"internal/words/testdata/case": false,
		"internal/words/below/b.go":    false,
		"web/web.go":                   false,
		"lessons/herd/en.yaml":         false,
	} {
		assert.Equal(t, matters, key(nil) != key(map[string]string{name: "package changed"}), name)
	}
}

func TestCache(t *testing.T) {
	c := cache(t.TempDir())
	ancient := filepath.Join(string(c), "ancient.zip")
	require.NoError(t, os.WriteFile(ancient, nil, 0o600))
	require.NoError(t, os.Chtimes(ancient, time.Time{}, time.Now().Add(-2*keepFor)))

	var engines [3]*Engine
	var errs [3]error
	var builders sync.WaitGroup
	for i := range engines {
		builders.Go(func() { engines[i], errs[i] = c.engine(t.Context(), smallModule(nil)) })
	}
	builders.Wait()
	require.Equal(t, [3]error{}, errs)
	first := engines[0]
	kept, _ := filepath.Glob(filepath.Join(string(c), "*"))

	t.Run("builders that race get the same engine, and leave one file and no old ones", func(t *testing.T) {
		assert.True(t, holds(t, first, "a first greeting"))
		assert.Contains(t, string(first.ExecJS), "globalThis.Go")
		assert.Equal(t, []string{first.Hash, first.Hash}, []string{engines[1].Hash, engines[2].Hash})
		assert.Len(t, kept, 1)
	})
	t.Run("without Go a kept engine is served, but never a stale one", func(t *testing.T) {
		t.Setenv("PATH", "")
		engine, err := c.engine(t.Context(), smallModule(nil))
		require.NoError(t, err)
		assert.Equal(t, first.Hash, engine.Hash)
		_, err = c.engine(t.Context(), smallModule(map[string]string{"internal/words/data/hello": "other"}))
		assert.ErrorIs(t, err, errNoGo)
	})
	t.Run("a damaged file is replaced", func(t *testing.T) {
		archive, err := os.ReadFile(kept[0])
		require.NoError(t, err)
		archive[len(archive)/2]++
		require.NoError(t, os.WriteFile(kept[0], archive, 0o600))
		engine, err := c.engine(t.Context(), smallModule(nil))
		require.NoError(t, err)
		assert.Equal(t, first.Hash, engine.Hash)
	})
	t.Run("changed sources give a new engine, even with nowhere to keep it", func(t *testing.T) {
		engine, err := cache("").engine(t.Context(), smallModule(map[string]string{"internal/words/data/hello": "a second greeting"}))
		require.NoError(t, err)
		assert.True(t, holds(t, engine, "a second greeting"))
		assert.NotEqual(t, first.Hash, engine.Hash)
	})
	t.Run("the compiler's complaint is passed on", func(t *testing.T) {
		_, err := c.engine(t.Context(), smallModule(map[string]string{"wasm/main.go": "package main; func main() { oops() }"}))
		assert.ErrorContains(t, err, "undefined: oops")
	})
}
