package show

import (
	"io"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Play carries out a trace and then, if there is one, a schedule. It writes the transcript as it goes.
func Play(out io.Writer, r *run.Run, script trace.Trace, then run.Schedule, view View) error {
	t := transcript{Run: r, view: view, zxids: map[int64]proto.StatFields{}}
	for position := 0; ; position++ {
		if _, err := io.WriteString(out, t.lastAction(position)); err != nil {
			return err
		}
		if position < len(script.Actions) {
			if err := r.Apply(script.Actions[position]); err != nil {
				return &trace.Error{Line: script.Line(position), Cause: err}
			}
			continue
		}
		if then == nil {
			break
		}
		action, ok := then(r)
		if !ok {
			break
		}
		if position == trace.MaxActions {
			return text.M("search.endless", "limit", trace.MaxActions)
		}
		if err := r.Apply(action); err != nil {
			return err
		}
	}
	summary, err := t.summary()
	if err == nil {
		_, err = io.WriteString(out, summary)
	}
	return err
}
