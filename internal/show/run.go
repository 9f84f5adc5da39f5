package show

import (
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
)

// Run is all that a page or a lesson's test needs of a run: of clients' code, or of the servers' own protocol.
type Run interface {
	// Apply leaves the run as it was if its error is one that run.Refused knows.
	Apply(trace.Action) error
	// Next is the default schedule.
	Next() (trace.Action, bool)
	// Frame is everything to show after the last action. An error is a mistake in a lesson's checks.star.
	Frame(View) (frame.Frame, error)
	// Step is the lasting record of the last action.
	Step(View) frame.Step
	Stop()
}

// ProgramRun is a Run of clients' code.
type ProgramRun struct{ *run.Run }

// Frame implements Run.
func (r ProgramRun) Frame(view View) (frame.Frame, error) { return Frame(r.Run, view) }

// Step implements Run.
func (r ProgramRun) Step(view View) frame.Step { return Step(r.Run, view) }
