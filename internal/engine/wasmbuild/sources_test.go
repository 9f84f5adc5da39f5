//go:build !prebuilt

package wasmbuild

import (
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground"
)

func TestTheBinaryCarriesTheEnginesSourcesAndNoTests(t *testing.T) {
	needed, err := collect(os.DirFS("../../.."))
	require.NoError(t, err)
	carried, err := collect(zkplayground.Files)
	require.NoError(t, err)
	assert.ElementsMatch(t, slices.Collect(maps.Keys(needed)), slices.Collect(maps.Keys(carried)), "mend the patterns of zkplayground.Files")

	require.NoError(t, fs.WalkDir(zkplayground.Files, "internal", func(name string, _ fs.DirEntry, err error) error {
		assert.NotRegexp(t, `_test\.go$|/testdata`, name)
		return err
	}))
}
