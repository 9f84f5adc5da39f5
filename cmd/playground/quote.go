package main

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/zkplayground/zkplayground/internal/base/inert"
)

// quoteReach is how many characters of a long line are shown on each side of the column.
const quoteReach = 80

// quote is a line of source and a caret under a column of it, if that is not 0. Each starts with a line end.
func quote(source string, line, column int) string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source), "\n")
	if line < 1 || line > len(lines) || strings.TrimSpace(lines[line-1]) == "" {
		return ""
	}
	characters := []rune(lines[line-1])
	at := min(max(column-1, 0), len(characters))
	before, after := string(characters[:at]), string(characters[at:])
	if at > quoteReach {
		before = "..." + string(characters[at-quoteReach:at])
	}
	if len(characters)-at > 2*quoteReach {
		after = string(characters[at:at+quoteReach]) + "..."
	}
	if column == 0 {
		return "\n" + after
	}
	return "\n" + before + after + "\n" + blank(inert.String(before)) + "^"
}

// blank is as wide in a terminal as the text.
func blank(written string) string {
	var b strings.Builder
	for _, r := range written {
		switch kind := width.LookupRune(r).Kind(); {
		case r == '\t':
			b.WriteRune(r)
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			b.WriteString("  ")
		case !unicode.In(r, unicode.Mn, unicode.Cf):
			b.WriteByte(' ')
		}
	}
	return b.String()
}
