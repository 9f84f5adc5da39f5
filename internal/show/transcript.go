package show

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zkplayground/zkplayground/internal/base/inert"
	"github.com/zkplayground/zkplayground/internal/run"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/shell"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// transcript is a run as lines of text. It holds no time, session id or zxid, so it is the same on every backend.
type transcript struct {
	*run.Run
	view  View
	zxids map[int64]proto.StatFields // the fields in which each has come in a reply
}

func (t transcript) noteZxids(response *proto.Response) {
	if response.Stat != nil {
		for i, number := range response.Stat.Numbers() {
			if field := 1 << i & (proto.Zxids | proto.Times); field != 0 && number != 0 {
				t.zxids[number] |= field
			}
		}
	}
	for i := range response.Results {
		t.noteZxids(&response.Results[i])
	}
}

func (t transcript) lastAction(position int) string {
	s, view := scene{Run: t.Run, record: t.Record()}, t.view
	for _, h := range s.record.Happenings {
		if h.Response != nil {
			t.noteZxids(h.Response)
		}
	}
	var b strings.Builder
	if position == 0 {
		b.WriteString("start\n")
	} else {
		fmt.Fprintf(&b, "%d. %s%s\n", position, s.record.Action, threadComment(s.record.Thread))
	}
	for i := range s.record.Happenings {
		h := &s.record.Happenings[i]
		if h.Kind == run.Printed {
			for line := range strings.Lines(shell.Mask(h.Text)) {
				writeLine(&b, frame.LogLine{Client: h.Client, Text: "| " + strings.TrimSuffix(line, "\n")})
			}
		} else if h.Kind == run.Wrote {
			writeOutput(&b, h.Client, run.Output{Text: t.mask(h.Text), Stderr: h.Stderr})
		} else if line, ok := view.logLine(h, t.mask); ok {
			writeLine(&b, line)
		}
	}
	return b.String()
}

// threadComment names the thread of an action, as a comment in a trace would.
func threadComment(name string) string {
	return choose(name == "", "", "  # "+OneLine(text.Shorten(name, maxData)))
}

func writeLine(b *strings.Builder, line frame.LogLine) {
	written := "    " + line.Text
	if line.Client != "" {
		written = "    " + line.Client + "  " + line.Text
	}
	if line.Result != "" {
		written += " -> " + line.Result
	}
	b.WriteString(strings.TrimRight(OneLine(written), " ") + "\n")
}

// OneLine keeps a program's text from breaking a line or steering a terminal.
func OneLine(s string) string { return inert.String(lineEnds.Replace(s)) }

var lineEnds = strings.NewReplacer("\n", `\n`, "\r", `\r`)

// summary ends a transcript: the tree, the program's own pictures and facts, and the checks.
func (t transcript) summary(ending run.Ending) (string, error) {
	s, err := sceneOf(t.Run)
	if err != nil {
		return "", err
	}
	f := frame.Frame{Checks: s.checkList(t.view)}
	if err := s.addPanels(t.view, &f); err != nil {
		return "", err
	}
	var b strings.Builder
	if survivors := t.view.survivors(t.Run, ending); len(survivors) > 0 {
		b.WriteString("end\n")
		for _, sentence := range survivors {
			writeLine(&b, frame.LogLine{Text: sentence})
		}
	}
	b.WriteString("tree\n")
	for _, node := range s.snapshot.Nodes {
		if node.Path == "/" || proto.Within(node.Path, "/zookeeper") {
			continue
		}
		line := text.Shorten(t.mask(node.Path), maxData)
		if node.Data != nil {
			line += " = " + speller(t.mask).data(node.Data)
		}
		if owner := s.NameOf(node.Stat.EphemeralOwner); owner != "" {
			line += " (ephemeral, " + owner + ")"
		}
		writeLine(&b, frame.LogLine{Text: line})
	}
	for _, panel := range f.Panels {
		b.WriteString(OneLine(strings.TrimSpace(panel.Title+" "+strings.Join(panel.Columns, " | "))) + "\n")
		for _, row := range panel.Rows {
			cells := make([]string, len(row.Cells))
			for i, cell := range row.Cells {
				cells[i] = cell.Text
			}
			writeLine(&b, frame.LogLine{Text: t.mask(row.Label + ": " + strings.Join(cells, " | "))})
		}
	}
	for _, fact := range s.Setting().Facts {
		b.WriteString(OneLine("fact "+fact.Name+" = "+t.mask(f.Facts[fact.Name])) + "\n")
	}
	b.WriteString("checks\n")
	for _, check := range f.Checks {
		if ending != "" && check.ID == run.Progress && check.State == "ok" {
			check.State = "pending" // only a run that comes to rest is judged
		}
		line := fmt.Sprintf("%-7s %s", choose(check.State == "failed", "FAILED", check.State), check.ID)
		if check.Detail != "" {
			line += ": " + t.mask(check.Detail)
		}
		writeLine(&b, frame.LogLine{Text: line})
	}
	return b.String(), nil
}

// mask hides the session ids, zxids and times that a recipe has put into its own text.
func (t transcript) mask(written string) string {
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
			if name := t.NameOf(number); name != "" {
				digits = "<session of " + name + ">"
			} else if t.varies(number) && (number > maxInName || !endsInLabel(written[:start])) {
				digits = "<varies>"
			}
		}
		b.WriteString(written[:start] + digits)
		written = rest
	}
}

// maxInName is the highest number that is taken for part of a name. A time is far above it.
const maxInName = 1 << 32

// endsInLabel reports whether a number after this text only tells one thing from another, as in "db2" and "line 2".
func endsInLabel(before string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	return unicode.Is(unicode.Latin, last) || strings.HasSuffix(before, "line ")
}

// varies reports whether a number could be a zxid or a time that the program has read.
func (t transcript) varies(number int64) bool { return t.zxids[number]&t.Sight().Aspects().Stat() != 0 }
