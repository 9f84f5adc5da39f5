package export_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/web/internal/export"
)

const record = "playground-export.json"

func directoryWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o750))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	return dir
}

func listing(t *testing.T, dir string) []string {
	t.Helper()
	var names []string
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	return names[1:]
}

func TestWrite(t *testing.T) {
	site := export.Files{"index.html": []byte("new")}

	t.Run("replaces an export in format 1, and keeps what someone added to it", func(t *testing.T) {
		dir := directoryWith(t, map[string]string{
			record:       `{"version": 1, "files": ["assets/old/a.js", "index.html", "lessons/gone/index.html"]}`,
			"index.html": "old", "assets/old/a.js": "", "CNAME": "",
		})
		require.NoError(t, site.Write(dir))
		assert.Equal(t, []string{"CNAME", "index.html", record}, listing(t, dir))
		content, _ := os.ReadFile(filepath.Join(dir, "index.html"))
		assert.Equal(t, "new", string(content))
	})
	t.Run("makes the directory, and knows it again", func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "a", "站点")
		require.NoError(t, export.Files{"zh/index.html": []byte("old")}.Write(dir))
		require.NoError(t, site.Write(dir))
		assert.Equal(t, []string{"index.html", record}, listing(t, dir))
	})
	t.Run("takes a directory that holds only hidden files", func(t *testing.T) {
		assert.NoError(t, site.Write(directoryWith(t, map[string]string{".git/HEAD": ""})))
	})
	t.Run("leaves someone else's directory untouched", func(t *testing.T) {
		dir := directoryWith(t, map[string]string{"thesis.tex": ""})
		assert.ErrorContains(t, site.Write(dir), "holds thesis.tex and is not an earlier export")
		assert.Equal(t, []string{"thesis.tex"}, listing(t, dir))
	})
	t.Run("does not write over what someone added", func(t *testing.T) {
		dir := directoryWith(t, map[string]string{record: `{"version": 1, "files": []}`, "index.html": "mine"})
		assert.ErrorContains(t, site.Write(dir), "holds index.html, which no export wrote")
		content, _ := os.ReadFile(filepath.Join(dir, "index.html"))
		assert.Equal(t, "mine", string(content))
	})
	t.Run("clears up after an export that was killed", func(t *testing.T) {
		dir := directoryWith(t, map[string]string{".playground-partial-X/0": ""})
		require.NoError(t, site.Write(dir))
		assert.Equal(t, []string{"index.html", record}, listing(t, dir))
	})
	t.Run("leaves an export from a later version untouched", func(t *testing.T) {
		assert.ErrorContains(t, site.Write(directoryWith(t, map[string]string{record: `{"version": 2}`})), "from a later version")
	})
	t.Run("removes nothing outside the directory, whatever the record says", func(t *testing.T) {
		parent := directoryWith(t, map[string]string{"site/" + record: `{"version": 1, "files": ["../kept"]}`, "kept": ""})
		assert.Error(t, site.Write(filepath.Join(parent, "site")))
		assert.FileExists(t, filepath.Join(parent, "kept"))
	})
}
