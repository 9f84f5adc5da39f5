package lesson_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

func TestAReleasedRecipe(t *testing.T) {
	folder := copySample(t, t.TempDir(), "corrected-since", unchanged)
	file := filepath.Join(folder, "taught.released.star")
	require.NoError(t, os.WriteFile(file, []byte("\ufeffx = 1\r\n"), 0o600))
	l := load(t, folder, "en")

	t.Run("is named by its suffix, and is no variant of its own", func(t *testing.T) {
		variant, err := l.Variant("Taught.Released")
		require.NoError(t, err)
		assert.Equal(t, []string{"taught", "x = 1\n", file}, []string{variant.Name, variant.Recipe, variant.File})
		assert.Len(t, l.Variants, 2)
	})
	t.Run("is the present one where that was never corrected", func(t *testing.T) {
		variant, err := l.Variant("corrected.released")
		require.NoError(t, err)
		assert.Equal(t, l.Variants[1], variant)
	})
	t.Run("has its mistakes reported", func(t *testing.T) {
		require.NoError(t, os.WriteFile(file, []byte("x = 1\ndef\n"), 0o600))
		assert.ErrorContains(t, new(lesson.Course).With(folder).Problems, "taught.released.star:")
	})
}
