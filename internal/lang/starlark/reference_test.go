package starlark

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"
)

func TestBothReferencesNameTheWholeAPI(t *testing.T) {
	for _, file := range []string{"../../../docs/recipes.md", "../../../static/js/editor/api.js"} {
		reference, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, name := range slices.Concat(predeclaredNames(), handleFields) {
			mentioned := regexp.MustCompile(`\b` + name + `\b`).Match(reference)
			assert.True(t, mentioned || starlark.Universe.Has(name), "%s lacks %s", file, name)
		}
	}
}
