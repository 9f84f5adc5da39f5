package stage

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/shell"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Transcript is the last action as lines of text. It holds no time, session id or zxid,
// so it is the same on every backend.
func (s *Stage) Transcript(position int, view View) string {
	var b strings.Builder
	if position == 0 {
		b.WriteString("start\n")
	} else {
		fmt.Fprintf(&b, "%d. %s\n", position, s.record.action)
	}
	for i := range s.record.happenings {
		h := &s.record.happenings[i]
		if h.kind == printed {
			for line := range strings.Lines(shell.Mask(h.text)) {
				writeLine(&b, frame.LogLine{Client: h.client, Text: "| " + strings.TrimSuffix(line, "\n")})
			}
		} else if line, ok := view.logLine(h, s.mask); ok {
			writeLine(&b, line)
		}
	}
	return b.String()
}

func writeLine(b *strings.Builder, line frame.LogLine) {
	written := "    " + line.Text
	if line.Client != "" {
		written = "    " + line.Client + "  " + line.Text
	}
	if line.Result != "" {
		written += " -> " + line.Result
	}
	b.WriteString(strings.TrimRight(Inert(written), " ") + "\n")
}

// Inert keeps a recipe's text from breaking a line or steering a terminal.
func Inert(s string) string {
	return strings.Map(func(r rune) rune { return choose(unicode.IsControl(r) && r != '\t', unicode.ReplacementChar, r) }, s)
}

// Summary ends a transcript: the tree, the recipe's own pictures and facts, and the checks.
func (s *Stage) Summary(view View) (string, error) {
	f, err := s.Frame(view)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	b.WriteString("tree\n")
	for _, node := range s.snapshot.Nodes {
		if node.Path == "/" || proto.Within(node.Path, "/zookeeper") {
			continue
		}
		line := text.Shorten(s.mask(node.Path), maxData)
		if node.Data != nil {
			line += " = " + speller(s.mask).data(node.Data)
		}
		if owner := s.nameOf(node.Stat.EphemeralOwner); owner != "" {
			line += " (ephemeral, " + owner + ")"
		}
		writeLine(&b, frame.LogLine{Text: line})
	}
	for _, panel := range f.Panels {
		b.WriteString(Inert(strings.TrimSpace(panel.Title+" "+strings.Join(panel.Columns, " | "))) + "\n")
		for _, row := range panel.Rows {
			cells := make([]string, len(row.Cells))
			for i, cell := range row.Cells {
				cells[i] = cell.Text
			}
			writeLine(&b, frame.LogLine{Text: s.mask(row.Label + ": " + strings.Join(cells, " | "))})
		}
	}
	for _, fact := range s.program.Facts {
		b.WriteString(Inert("fact "+fact.Name+" = "+s.mask(f.Facts[fact.Name])) + "\n")
	}
	b.WriteString("checks\n")
	for _, check := range f.Checks {
		line := fmt.Sprintf("%-7s %s", choose(check.State == "failed", "FAILED", check.State), check.ID)
		if check.Detail != "" {
			line += ": " + s.mask(check.Detail)
		}
		writeLine(&b, frame.LogLine{Text: line})
	}
	return b.String(), nil
}

// mask hides the session ids, zxids and times that a recipe has put into its own text.
func (s *Stage) mask(written string) string {
	isDigit := func(r rune) bool { return r >= '0' && r <= '9' }
	var b strings.Builder
	for {
		start := strings.IndexFunc(written, isDigit)
		if start < 0 {
			return b.String() + written
		}
		rest := strings.TrimLeftFunc(written[start:], isDigit)
		digits := written[start : len(written)-len(rest)]
		if number, err := strconv.ParseInt(digits, 10, 64); err == nil && digits[0] != '0' {
			if name := s.nameOf(number); name != "" {
				digits = "<session of " + name + ">"
			} else if s.record.zxids[number] {
				digits = "<varies>"
			}
		}
		b.WriteString(written[:start] + digits)
		written = rest
	}
}
