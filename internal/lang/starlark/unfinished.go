package starlark

import (
	"errors"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
)

// parseError places a syntax error where something was left unfinished. Starlark reports where it noticed, which is later.
func parseError(source Source, err error) error {
	scanned, ok := errors.AsType[syntax.Error](err)
	if !ok {
		return &run.Mistake{File: source.Name, Cause: err}
	}
	mistake := errorAt(scanned.Pos, scanCause(scanned.Msg))
	if strings.HasSuffix(scanned.Msg, "in string") || strings.HasPrefix(scanned.Msg, "unexpected input character") {
		return mistake // which may be what has swallowed or replaced a bracket
	}
	code := plainLineEnds.Replace(source.Text)
	noticed := offsetOf(code, mistake.Line, mistake.Column)
	at := noticed
	switch open := unclosedBracket(code); {
	case open >= 0 && open < noticed && strings.Contains(code[open:noticed], "\n"):
		at, mistake.Cause = open, text.M("recipe.unclosed", "bracket", code[open:open+1])
	case scanned.Msg == "got newline, want ':'" || scanned.Msg == "got end of file, want ':'":
		at, mistake.Cause = endOfCode(code[:noticed]), text.M("recipe.no-colon")
	case strings.HasPrefix(scanned.Msg, "got newline"):
		at = endOfCode(code[:noticed])
	}
	start := strings.LastIndex(code[:at], "\n") + 1
	mistake.Line, mistake.Column = 1+strings.Count(code[:at], "\n"), 1+utf8.RuneCountInString(code[start:at])
	return mistake
}

func offsetOf(code string, line, column int) int {
	for offset, r := range code {
		switch {
		case line <= 1 && column <= 1:
			return offset
		case line <= 1:
			column--
		case r == '\n':
			line--
		}
	}
	return len(code)
}

// endOfCode is the offset after the last character that is neither blank nor in a comment.
func endOfCode(code string) (end int) {
	for at := 0; at < len(code); {
		first := code[at]
		if at += layoutLength(code[at:]); !strings.ContainsRune("# \t\n", rune(first)) {
			end = at
		}
	}
	return end
}

// unclosedBracket is the offset of the first bracket that nothing closes, or -1.
func unclosedBracket(code string) int {
	const openers, closers = "([{", ")]}"
	var open []int
	for at := 0; at < len(code); at += layoutLength(code[at:]) {
		kind := strings.IndexByte(closers, code[at])
		switch last := len(open) - 1; {
		case strings.IndexByte(openers, code[at]) >= 0:
			open = append(open, at)
		case kind < 0:
		case last < 0:
			return -1
		case code[open[last]] != openers[kind]:
			return open[last]
		default:
			open = open[:last]
		}
	}
	if len(open) == 0 {
		return -1
	}
	return open[0]
}
