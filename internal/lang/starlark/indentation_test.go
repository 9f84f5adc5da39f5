package starlark_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNestingThatDependsOnATabsWidthIsRefused(t *testing.T) {
	for source, want := range map[string]string{
		// With tabs of four, y is set after the if. Starlark would set it inside.
		"def f():\n    if False:\n        x = 1\n\ty = 2\n":        "r.star:4:2: this line and line 3 mix tabs and spaces",
		"def f():\n\tif False:\n\t\tx = 1\n\n# a\n        y = 2\n": "r.star:6:9: this line and line 3 mix tabs and spaces",
		// Starlark would refuse these, without saying why.
		"def f():\n    x = 1\n\ty = 2\n":                  "r.star:3:2: this line and line 2 mix",
		"def f():\n\tx = 1\n    y = 2\n":                  "r.star:3:5: this line and line 2 mix",
		"def f():\n    x = '(' # [ it's\n\ty = 2\n":       "r.star:3:2: this line and line 2 mix",
		"def f():\n    x = ['''\n''',\n\t1]\n\ty = 2\n":   "r.star:5:2: this line and line 2 mix",
		"\ufeffdef f():\n    x = \"\\\\\" + \"(\"\n\ty\n": "r.star:3:2: this line and line 2 mix",
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			_, err := compile(strings.ReplaceAll(source, "\n", lineEnd))
			assert.ErrorContains(t, err, want, "%q", source)
		}
	}
}

func TestTabsThatCannotMisleadAreAccepted(t *testing.T) {
	for _, source := range []string{
		"def f():\n\tif True:\n\t\tpass\n\treturn\n",
		"def f():\n\tpass\ndef g():\n    pass\n",
		"def f():\n\tif True:\n\t    pass\n\treturn\n",
		"def f():\n    x = 1\n\t\n\t# a comment\n    y = 2\n\t",
		"def f():\n    x = [\n\t1,\n\t')',\n\t2]\n    y = 1 + \\\n\t2\n",
		"def f():\n    x = \"\"\"a \" \\\"\"\"\n\tb\"\"\"\n    y = 'a\\\n\tb'\n",
	} {
		_, err := compile(source)
		assert.NoError(t, err, "%q", source)
	}
}
