package trace

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Version is the newest format. Parse reads it and every earlier one, and String writes the oldest that will do.
const Version = 5

// OffScript labels the position from which a real event has left a run unlike the one that its script tells of.
const OffScript = "off-script"

// MaxActions is the length of the longest trace.
const MaxActions = 10_000

// MaxBytes is the size of the longest trace's text.
const MaxBytes = 4 << 20

// MaxWait is the longest wait, in milliseconds.
const MaxWait = 24 * 60 * 60 * 1000

const header = "zk-trace"

// Trace is a list of actions. A position is a number of actions carried out.
type Trace struct {
	Actions []Action
	Labels  map[int]string // by position
	lines   []int          // of each action, if the trace was parsed
}

// Error is a mistake in a trace's text, or an action that could not be carried out.
type Error struct {
	Line   int    // of the trace's text
	Step   int    // from 1; 0 for a mistake in the text
	Action string // the step's
	Cause  error
}

// Misfit is the error of an action that could not be carried out.
func (t Trace) Misfit(index int, cause error) *Error {
	return &Error{Line: t.Line(index), Step: index + 1, Action: text.Shorten(t.Actions[index].String(), 60), Cause: cause}
}

// In returns the message in a language. It gives no bare line number, which would be taken for the recipe's.
func (e *Error) In(lang string) string {
	if e.Step == 0 {
		return text.M("trace.at", "line", e.Line, "cause", e.Cause).In(lang)
	}
	return text.M("trace.misfit", "step", e.Step, "action", e.Action, "cause", e.Cause).In(lang)
}

// InFile is the error for a terminal, with its position in the trace's file.
func (e *Error) InFile(name string) error {
	if e.Step == 0 {
		return fmt.Errorf("%s:%d: %w", name, e.Line, e.Cause)
	}
	return fmt.Errorf("%s:%d: %w", name, e.Line, e)
}

func (e *Error) Error() string { return e.In(text.English) }

func (e *Error) Unwrap() error { return e.Cause }

// Line is where an action stands in the text that was parsed, or else in the text that String writes.
func (t Trace) Line(index int) int {
	if index < len(t.lines) {
		return t.lines[index]
	}
	line := index + 2
	for position := range t.Labels {
		if position <= index {
			line++
		}
	}
	return line
}

// Prefix returns the trace up to a position, sharing nothing with it.
func (t Trace) Prefix(position int) Trace {
	prefix := Trace{Actions: append([]Action(nil), t.Actions[:position]...), Labels: map[int]string{}}
	for at, label := range t.Labels {
		if at <= position {
			prefix.Labels[at] = label
		}
	}
	return prefix
}

// Insert returns the trace with one more action at a position. Later labels move with their actions.
func (t Trace) Insert(position int, action Action) Trace {
	longer := t.Prefix(position)
	longer.Actions = append(append(longer.Actions, action), t.Actions[position:]...)
	for at, label := range t.Labels {
		if at > position {
			longer.Labels[at+1] = label
		}
	}
	return longer
}

func (t Trace) String() string {
	version := 1
	for _, action := range t.Actions {
		version = max(version, action.version())
	}
	var b strings.Builder
	b.WriteString(header + " " + strconv.Itoa(version) + "\n")
	for position := 0; position <= len(t.Actions); position++ {
		if label, ok := t.Labels[position]; ok {
			b.WriteString("@" + label + "\n")
		}
		if position < len(t.Actions) {
			b.WriteString(t.Actions[position].String() + "\n")
		}
	}
	return b.String()
}
