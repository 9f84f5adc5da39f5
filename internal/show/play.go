package show

import (
	"errors"
	"io"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// ErrGoesOn says that a run was left before its end, and that its report says so.
var ErrGoesOn = errors.New("the run goes on")

// Play carries out a trace and then, if there is one, a schedule. It writes the transcript as it goes.
func Play(out io.Writer, r *run.Run, script trace.Trace, then run.Schedule, view View) error {
	t := transcript{Run: r, view: view, zxids: map[int64]proto.StatFields{}}
	ending, err := follow(r, script, then, func(position int) error {
		_, err := io.WriteString(out, t.lastAction(position))
		return err
	})
	if err != nil {
		return err
	}
	summary, err := t.summary(ending)
	if err == nil {
		_, err = io.WriteString(out, summary)
	}
	return orGoesOn(err, ending)
}

func orGoesOn(err error, ending run.Ending) error {
	if err == nil && ending == run.GoesOn {
		return ErrGoesOn
	}
	return err
}

// follow calls seen at the start and after each action. Only a Lifelike run has an Ending other than an error.
func follow(r *run.Run, script trace.Trace, then run.Schedule, seen func(position int) error) (run.Ending, error) {
	var horizon run.Horizon
	for position := 0; ; position++ {
		if err := seen(position); err != nil {
			return "", err
		}
		if position < len(script.Actions) {
			if err := r.Apply(script.Actions[position]); err != nil {
				return "", script.Misfit(position, err)
			}
			continue
		}
		if then == nil {
			return "", nil
		}
		action, ok := then(r)
		switch {
		case !ok:
			return "", nil
		case r.Setting().Lifelike:
			if ending := horizon.Reached(r, action); ending != "" {
				return ending, nil
			}
		case position == trace.MaxActions:
			return "", text.M("search.endless", "limit", trace.MaxActions)
		}
		if err := r.Apply(action); err != nil {
			return "", err
		}
	}
}
