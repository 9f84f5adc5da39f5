package javatest

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/lang/java/maven"
)

// filesOf reads a file, or all those in a folder.
func filesOf(t *testing.T, source string) (files []java.File) {
	t.Helper()
	require.NoError(t, filepath.WalkDir(source, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(name)
		files = append(files, java.File{Name: name, Text: string(content)})
		return err
	}))
	return files
}

// download unpacks the program's Maven project for javac, and copies its resources as Maven would.
func (p *program) download(t *testing.T) {
	t.Helper()
	archive, err := maven.Project{Sources: filesOf(t, p.source)}.Zip()
	require.NoError(t, err)
	unpacked, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	require.NoError(t, err)
	p.forJavac = p.classes + "-download"
	require.NoError(t, os.CopyFS(p.forJavac, unpacked))
	resources := filepath.Join(p.forJavac, maven.Name, "src/main/resources")
	if _, err := os.Stat(resources); err == nil {
		require.NoError(t, os.CopyFS(p.classes, os.DirFS(resources)))
	}
}

// TestPrograms shows that javac takes these as they are.
func TestADownloadLeavesSoundSourceAsItIs(t *testing.T) {
	for _, area := range []string{"derived", "language", "zookeeper"} {
		sources, err := filepath.Glob("testdata/" + area + "/*")
		require.NoError(t, err)
		require.NotEmpty(t, sources)
		for _, source := range sources {
			given := filesOf(t, source)
			files, err := maven.Project{Sources: given}.Files()
			require.NoError(t, err, source)
			var texts []string
			for name, text := range files {
				if strings.HasPrefix(name, "src/") {
					texts = append(texts, text)
				}
			}
			assert.Len(t, texts, len(given), source)
			for _, file := range given {
				assert.True(t, slices.Contains(texts, file.Text), "%s was changed", file.Name)
			}
		}
	}
}
