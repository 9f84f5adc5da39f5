package run

import (
	"fmt"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Mistake is an error at a place in a program's file. Line is 0 if it concerns the whole file, and Column if the whole line.
type Mistake struct {
	File         string
	Line, Column int
	Cause        error
	// Limit says that the program ran away, which ends the run and not just one thread.
	Limit bool
	// GivesUp says that an uncaught error is the program's own way to tell of a timeout.
	GivesUp bool
	// Output is what the stretch that ended the run had written by then.
	Output []Output
}

// In returns the message in a language, after its position.
func (m *Mistake) In(lang string) string {
	if m.Line == 0 {
		return m.File + ": " + text.Explain(m.Cause, lang)
	}
	if m.Column == 0 {
		return fmt.Sprintf("%s:%d: %s", m.File, m.Line, text.Explain(m.Cause, lang))
	}
	return fmt.Sprintf("%s:%d:%d: %s", m.File, m.Line, m.Column, text.Explain(m.Cause, lang))
}

func (m *Mistake) Error() string { return m.In(text.English) }

func (m *Mistake) Unwrap() error { return m.Cause }
