package suggest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
)

func TestNearest(t *testing.T) {
	words := []string{"ls", "step", "stop", "getAcl", "get_children", "sequential-lock", "分布式锁"}
	for _, c := range []struct{ name, word, want string }{
		{"forgives a missing letter", "sequental-lock", "sequential-lock"},
		{"forgives two swapped letters in a short word", "setp", "step"},
		{"ignores letter case", "GETACL", "getAcl"},
		{"finds the recipe's spelling of a Java name", "getChildren", "get_children"},
		{"counts characters and not bytes", "分步式锁", "分布式锁"},
		{"prefers the first of two equally near", "stap", "step"},
		{"offers nothing for an unrelated word", "banana", ""},
		{"offers nothing for an unrelated short word", "cd", ""},
		{"offers nothing for no word", "", ""},
		{"offers nothing for a huge word", strings.Repeat("x", 1<<20), ""},
	} {
		t.Run(c.name, func(t *testing.T) { assert.Equal(t, c.want, suggest.Nearest(c.word, words)) })
	}
}
