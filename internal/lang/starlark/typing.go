package starlark

import (
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// lookalikes are what an input method or a word processor puts in place of a plain character.
var lookalikes = map[rune]rune{'“': '"', '”': '"', '‘': '\'', '’': '\'', '。': '.', '、': ',', '【': '[', '】': ']', '–': '-', '—': '-'}

// pythonOnly are Python's keywords that Starlark lacks.
var pythonOnly = []string{"try", "except", "finally", "raise", "import", "from", "class", "global", "nonlocal", "with", "del", "is", "yield"}

// scanCause explains the syntax errors that come of how a recipe was typed or pasted.
func scanCause(message string) error {
	quoted, _ := strings.CutPrefix(message, "unexpected input character ")
	if character, err := strconv.Unquote(quoted); err == nil {
		switch r := []rune(character)[0]; {
		case r == '\u00a0' || r == '\u3000':
			return text.M("recipe.odd-space")
		case r == '`':
			return text.M("recipe.markdown")
		case r >= '！' && r <= '～':
			return text.M("recipe.lookalike", "typed", character, "plain", string(r-'！'+'!'))
		case lookalikes[r] != 0:
			return text.M("recipe.lookalike", "typed", character, "plain", string(lookalikes[r]))
		}
	}
	if word, _, _ := strings.Cut(strings.TrimPrefix(message, "got "), ","); slices.Contains(pythonOnly, word) {
		return text.M("recipe.python-only", "word", word)
	}
	return text.M("recipe.syntax", "cause", message)
}
