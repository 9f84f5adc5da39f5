package maven

import (
	"slices"
	"strings"
	"unicode"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// token is edited in place: one that is taken out keeps its position, and has no text.
type token struct {
	syntax.Token
	depth int  // the brackets of any kind around it; a bracket is outside itself
	ends  bool // it was an outermost semicolon or closing brace
}

type tokens []token

func tokenize(source string) (all tokens) {
	depth := 0
	for _, t := range syntax.Tokens(strings.TrimPrefix(source, "\ufeff")) {
		t.Gap = strings.Map(plainSpace, t.Gap)
		if t.Text == ")" || t.Text == "]" || t.Text == "}" {
			depth--
		}
		all = append(all, token{t, depth, depth == 0 && (t.Text == ";" || t.Text == "}")})
		if t.Text == "(" || t.Text == "[" || t.Text == "{" {
			depth++
		}
	}
	return all
}

// plainSpace undoes what web pages put between words.
func plainSpace(letter rune) rune {
	if letter == '\x1a' || letter > unicode.MaxASCII && (unicode.IsSpace(letter) || unicode.Is(unicode.Cf, letter)) {
		return ' '
	}
	return letter
}

func (ts tokens) String() string {
	var text strings.Builder
	for _, t := range ts {
		text.WriteString(t.Gap)
		text.WriteString(t.Text)
	}
	return text.String()
}

// at finds the first token that is not before a position.
func (ts tokens) at(pos syntax.Pos) int {
	index, _ := slices.BinarySearchFunc(ts, pos, func(t token, pos syntax.Pos) int { return t.Compare(pos) })
	return index
}

func (t token) isOutermost(words ...string) bool {
	return t.depth == 0 && slices.Contains(words, t.Text)
}

// after is the index past the next outermost token that is one of the words.
func (ts tokens) after(index int, words ...string) int {
	for index < len(ts) && !ts[index].isOutermost(words...) {
		index++
	}
	return min(index+1, len(ts))
}

// startOf finds where the outermost declaration around a token begins.
func (ts tokens) startOf(index int) int {
	for index > 0 && !ts[index-1].ends {
		index--
	}
	return index
}

// name reads a name with dots, and returns the index past it.
func (ts tokens) name(index int) (string, int) {
	parts := []string{ts[index].Text}
	for index++; index+1 < len(ts) && ts[index].Text == "."; index += 2 {
		parts = append(parts, ts[index+1].Text)
	}
	return strings.Join(parts, "."), index
}

// take returns a copy of the tokens, and leaves them empty.
func (ts tokens) take() tokens {
	taken := slices.Clone(ts)
	for i := range ts {
		ts[i].Gap, ts[i].Text = "", ""
	}
	return taken
}

func (ts tokens) commentOut() {
	gap := ts[0].Gap
	ts[0].Gap = ""
	ts[0].Gap = gap + "/* " + strings.ReplaceAll(ts.take().String(), "*/", "* /") + " */"
}
