package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show"
)

// playing is a run that is about to be shown, in one of two ways.
type playing struct {
	*target
	options       run.Options
	script        trace.Trace
	then          run.Schedule
	out, messages io.Writer
}

// transcribe prints the transcript, and ends as the checks do.
func (p playing) transcribe(b backend.Backend) error {
	r, err := run.New(p.program, b, p.options)
	if err == nil {
		defer r.Stop()
		err = show.Play(p.out, r, p.script, p.then, p.view)
	}
	if mistake, ok := errors.AsType[*run.Mistake](err); ok && len(mistake.Output) > 0 {
		fmt.Fprint(p.out, show.LastWords(mistake))
	}
	switch goesOn := errors.Is(err, show.ErrGoesOn); {
	case err != nil && !goesOn:
		return err
	case len(r.Failures()) > 0:
		return exitCheckFailed
	case goesOn:
		return exitOutOfBudget
	default:
		return nil
	}
}

// relay prints the program's own output, and ends as java would.
func (p playing) relay(ctx context.Context, b backend.Backend) error {
	streams := show.Streams{Stdout: p.out, Stderr: p.messages}
	var notes []string
	r, err := run.New(p.program, b, p.options)
	if err == nil {
		defer r.Stop()
		notes, err = show.Relay(streams, r, p.script, untilDone(ctx, p.then), p.view)
	}
	if ctx.Err() != nil {
		return errInterrupted
	}
	if mistake, ok := errors.AsType[*run.Mistake](err); ok {
		for _, output := range mistake.Output {
			_ = streams.Write(output) // the stream remembers a failure
		}
	}
	for _, note := range notes {
		fmt.Fprintln(p.messages, "playground:", show.OneLine(note))
	}
	if errors.Is(err, show.ErrGoesOn) {
		return exitOutOfBudget
	}
	if err != nil {
		return err
	}
	return statusOfJava(r)
}

// untilDone lets a signal stop a program that prints nothing.
func untilDone(ctx context.Context, schedule run.Schedule) run.Schedule {
	if schedule == nil {
		return nil
	}
	return func(r *run.Run) (trace.Action, bool) {
		action, ok := schedule(r)
		return action, ok && ctx.Err() == nil
	}
}

// statusOfJava is the first that is not 0. A program that hangs has none of its own, and must not pass.
func statusOfJava(r *run.Run) error {
	var status uint8
	for i := range r.Actors() {
		if a := &r.Actors()[i]; a.Down == run.Exited {
			status = cmp.Or(status, uint8(a.ExitStatus())) //nolint:gosec // the system keeps the low byte too
		}
	}
	switch {
	case status != 0:
		return exitStatus(status)
	case r.Failure(run.Progress) != nil:
		return exitCheckFailed
	default:
		return nil
	}
}
