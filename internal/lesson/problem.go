package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Problem is a mistake in a lesson's file.
type Problem struct {
	Lesson string // the id
	File   string
	Line   int // 0 if it concerns the whole file
	Cause  error
}

// In returns "FILE:LINE: cause" in a language.
func (p Problem) In(lang string) string {
	if p.Line == 0 {
		return fmt.Sprintf("%s: %s", p.File, text.Explain(p.Cause, lang))
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, text.Explain(p.Cause, lang))
}

func (p Problem) Error() string { return p.In(text.English) }

// Problems is an error that lists mistakes, one a line.
type Problems []Problem

// with adds a problem once, though its file is read for each language.
func (ps Problems) with(p Problem) Problems {
	if slices.ContainsFunc(ps, func(other Problem) bool { return other.Error() == p.Error() }) {
		return ps
	}
	return append(ps, p)
}

// In returns the list in a language.
func (ps Problems) In(lang string) string {
	return strings.Join(namesOf(ps, func(p Problem) string { return p.In(lang) }), "\n")
}

func (ps Problems) Error() string { return ps.In(text.English) }
