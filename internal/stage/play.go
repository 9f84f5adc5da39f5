package stage

import (
	"io"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

// Schedule chooses the next action of a run, or says that it is over. (*Stage).Next is one.
type Schedule func(*Stage) (trace.Action, bool)

// Play carries out a trace and then, if there is one, a schedule. It writes the transcript as it goes.
func (s *Stage) Play(out io.Writer, script trace.Trace, then Schedule, view View) error {
	for position := 0; ; position++ {
		if _, err := io.WriteString(out, s.Transcript(position, view)); err != nil {
			return err
		}
		if position < len(script.Actions) {
			if err := s.Apply(script.Actions[position]); err != nil {
				return &trace.Error{Line: script.Line(position), Cause: err}
			}
			continue
		}
		if then == nil {
			break
		}
		action, ok := then(s)
		if !ok {
			break
		}
		if position == trace.MaxActions {
			return text.M("search.endless", "limit", trace.MaxActions)
		}
		if err := s.Apply(action); err != nil {
			return err
		}
	}
	summary, err := s.Summary(view)
	if err == nil {
		_, err = io.WriteString(out, summary)
	}
	return err
}
