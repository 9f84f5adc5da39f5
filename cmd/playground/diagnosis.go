package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/zkplayground/zkplayground/internal/run/finder"
	"github.com/zkplayground/zkplayground/internal/show"
)

// explain prints what there is to learn from a finding in Java, with the lines that it is about.
func (t *target) explain(out io.Writer, finding finder.Finding) error {
	diagnosis, err := show.Diagnose(t.program, finding, t.view)
	if err != nil {
		return err
	}
	for _, account := range diagnosis.Accounts {
		fmt.Fprintf(out, "\nBelieved: %s\n", show.OneLine(account.Knew))
		if account.Truth != "" {
			fmt.Fprintf(out, "True:     %s\n", show.OneLine(account.Truth))
		}
	}
	for _, pattern := range diagnosis.Patterns {
		fmt.Fprintf(out, "\n%s (lesson %s)\n%s\n", pattern.Title, pattern.Lesson, show.OneLine(pattern.Text))
	}
	var last show.Line
	for i, line := range diagnosis.Lines {
		if i == 0 {
			fmt.Fprintln(out)
		}
		if line.File != last.File || line.Line != last.Line {
			fmt.Fprintf(out, "%s:%d: %s\n", show.OneLine(line.File), line.Line, strings.TrimSpace(quote(t.sources.textOf(line.File), line.Line, 0)))
		}
		fmt.Fprintf(out, "    %s\n", show.OneLine(line.Note))
		last = line
	}
	return nil
}
