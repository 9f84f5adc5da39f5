package handin

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
)

var (
	label = Label{Lesson: "作业 1", Stage: "fix", Student: " 张/三 "}
	fixed = recipe.SourceFile{Name: "Main.java", Text: "class Main {}", Fixed: true}
)

func TestOneFileIsHandedInAsItIsWithItsLabel(t *testing.T) {
	sample, err := os.ReadFile("testdata/v1.java")
	require.NoError(t, err)
	lesson, stage := ExerciseOf(strings.ReplaceAll(string(sample), "\n", "\r\n"))
	assert.Equal(t, []string{label.Lesson, label.Stage}, []string{lesson, stage})
	for _, code := range []string{"public class Claim {}", string(sample)} {
		name, content, err := Pack(label, recipe.Project{Files: []recipe.SourceFile{{Name: "Claim.java", Text: code}, fixed}}.Recipe())
		require.NoError(t, err)
		assert.Equal(t, "作业 1-张-三.java", name)
		assert.Equal(t, string(sample), string(content))
	}
}

func TestSeveralFilesAreHandedInAsAZip(t *testing.T) {
	name, content, err := Pack(label, recipe.Project{Files: []recipe.SourceFile{{Name: "A.java"}, {Name: "../B.java"}, fixed}}.Recipe())
	require.NoError(t, err)
	assert.Equal(t, "作业 1-张-三.zip", name)
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	require.NoError(t, err)
	names, err := fs.Glob(archive, "*")
	require.NoError(t, err)
	assert.Equal(t, []string{"A.java", "B.java"}, names)
	assert.Equal(t, "B.java", archive.File[1].Name)
}
