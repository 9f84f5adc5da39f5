package atomicfile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/atomicfile"
)

func emptyRoot(t *testing.T) *os.Root {
	t.Helper()
	root, err := os.OpenRoot(t.TempDir())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, root.Close()) })
	return root
}

// contents has every file's text, and "/" for a folder.
func contents(t *testing.T, root *os.Root) map[string]string {
	t.Helper()
	all := map[string]string{}
	require.NoError(t, fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		content := []byte("/")
		if err == nil && !entry.IsDir() {
			content, err = root.ReadFile(name)
		}
		all[name] = string(content)
		return err
	}))
	delete(all, ".")
	return all
}

func file(name, content string) atomicfile.File {
	return atomicfile.File{Name: name, Content: []byte(content)}
}

func TestReplaceLeavesOnlyWhatWasAskedForAndWhatWasThere(t *testing.T) {
	root := emptyRoot(t)
	require.NoError(t, atomicfile.Replace(root, file("kept", "mine"), file("page", "a long old text")))
	require.NoError(t, atomicfile.Replace(root, file("page", "new"), file("zh/课程/page", "新")))
	assert.Equal(t, map[string]string{"kept": "mine", "page": "new", "zh": "/", "zh/课程": "/", "zh/课程/page": "新"}, contents(t, root))
}

func TestAPrivateFileStaysPrivate(t *testing.T) {
	root := emptyRoot(t)
	require.NoError(t, root.WriteFile("trace", []byte("old"), 0o600))
	require.NoError(t, atomicfile.Replace(root, file("trace", "new")))
	info, err := root.Stat("trace")
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o600), info.Mode())
}

func TestTheOldFileIsNeverWrittenTo(t *testing.T) {
	root := emptyRoot(t)
	require.NoError(t, root.WriteFile("page", []byte("old"), 0o600))
	require.NoError(t, root.Link("page", "being-read"))
	require.NoError(t, atomicfile.Replace(root, file("page", "new")))
	assert.Equal(t, map[string]string{"page": "new", "being-read": "old"}, contents(t, root))
}

// An export relies on the order: its record is first, so that it can be run again.
func TestAFailureNamesItsFileAndStopsThere(t *testing.T) {
	for _, blocked := range []string{"folder", "plain/page"} {
		root := emptyRoot(t)
		require.NoError(t, atomicfile.Replace(root, file("folder/mine", "old"), file("plain", "old")))
		err := atomicfile.Replace(root, file("first", "new"), file(blocked, "new"), file("last", "new"))
		require.ErrorContains(t, err, "cannot write "+filepath.Join(root.Name(), blocked)+": ")
		assert.NotContains(t, err.Error(), atomicfile.StagingPrefix)
		assert.Equal(t, map[string]string{"first": "new", "folder": "/", "folder/mine": "old", "plain": "old"}, contents(t, root))
	}
}
