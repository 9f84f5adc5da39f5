// Package zabfinder looks for a run in which a ZAB cluster loses a write that its client was promised.
//
// model.go is the cluster as a search.Model, moves.go spells its moves out as actions, and story.go makes a short trace.
package zabfinder

import (
	"cmp"
	"context"
	"time"

	"github.com/zkplayground/zkplayground/internal/search"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// Bounds say which runs are searched. A leader may be stopped or cut off at any moment, with any followers, and any
// majority may hold the next election.
type Bounds struct {
	Writes    int
	Elections int // the first one included
	// Interruptions is how many leaders are lost while some server is still in discovery or synchronisation.
	Interruptions int
	// Rejoins is how often a server that was stopped or cut off comes back to a leader that serves.
	Rejoins int
}

// DefaultBounds are enough for three servers to lose a write without any one of the rules.
var DefaultBounds = Bounds{Writes: 2, Elections: 4, Interruptions: 1, Rejoins: 1}

// Options say what to search.
type Options struct {
	Settings zab.Settings
	Bounds   Bounds        // DefaultBounds, if zero
	Budget   time.Duration // none, if zero
	// Progress, if set, is called between batches with the number of states so far.
	Progress func(states int)
}

// Outcome is a search's answer.
type Outcome string

// Holds is given only when every state within the bounds has been visited.
const (
	Fails   Outcome = "fails"
	Holds   Outcome = "holds"
	Unknown Outcome = "unknown"
)

// Reason is why an outcome is Unknown.
type Reason string

// The reasons.
const (
	Cancelled Reason = "cancelled"
	Budget    Reason = "budget"
	Memory    Reason = "memory"
)

// Omission is something that a cluster could meet within the bounds, and that the search left out.
type Omission string

// The omissions.
const (
	// CalmElections is that the servers of an election hear each other's votes and none of an earlier one, and that
	// nobody else joins them before their leader serves.
	CalmElections Omission = "elections"
	// CalmHandshakes is that once the interruptions are used up, a handshake ends before anything else happens.
	CalmHandshakes Omission = "handshakes"
	// NoObservers is that the observers stay stopped.
	NoObservers Omission = "observers"
)

// Verdict is what a search found.
type Verdict struct {
	Outcome Outcome
	Reason  Reason // if Unknown
	States  int
	Bounds  Bounds
	LeftOut []Omission

	// If it Fails, Actions lead from zab.New to the Failure.
	Actions []zab.Action
	Failure zab.Failure
}

const (
	batch = 512
	// mostWaiting and mostStates keep a search below the engine's 1 GB.
	mostWaiting = 60_000
	mostStates  = 3_000_000
	mostWrites  = 63 // as state.promised has bits for
)

// Find searches. The same options give the same verdict, unless time runs out. An error is a mistake in the settings.
func Find(ctx context.Context, options Options) (Verdict, error) {
	start, err := zab.New(options.Settings)
	if err != nil {
		return Verdict{}, err
	}
	if options.Budget > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, options.Budget)
		defer cancel()
	}
	bounds := cmp.Or(options.Bounds, DefaultBounds)
	bounds.Writes = min(bounds.Writes, mostWrites)
	v := Verdict{Outcome: Holds, Bounds: bounds, LeftOut: []Omission{CalmElections, CalmHandshakes}}
	if options.Settings.Observers != 0 {
		v.LeftOut = append(v.LeftOut, NoObservers)
	}
	for _, rung := range bounds.ladder() {
		if v.search(ctx, rung, start.Clone(), options.Progress); v.Outcome != Holds {
			break
		}
	}
	return v, nil
}

// ladder leads up to the bounds through narrower ones, in which a failure is found sooner and is simpler.
func (b Bounds) ladder() []model {
	return []model{
		{Bounds{Writes: min(b.Writes, 2), Elections: min(b.Elections, 4)}, true},
		{Bounds{Writes: min(b.Writes, 1), Elections: min(b.Elections, 3), Interruptions: min(b.Interruptions, 1)}, true},
		{b, false},
	}
}

func (v *Verdict) search(ctx context.Context, m model, start *zab.Cluster, progress func(int)) {
	graph, before := search.NewGraph[state, move](m, state{Cluster: start}, mostStates), v.States
	for graph.Waiting() > 0 {
		// The clock is asked, since a browser's timers do not fire while the engine is busy.
		switch deadline, limited := ctx.Deadline(); {
		case limited && time.Now().After(deadline):
			v.Reason = Budget
		case ctx.Err() != nil:
			v.Reason = Cancelled
		case graph.Waiting() > mostWaiting || graph.States() > mostStates:
			v.Reason = Memory
		}
		if v.Reason != "" {
			v.Outcome = Unknown
			return
		}
		way, failed, _ := graph.Grow(batch) // the model has no errors
		if v.States = before + graph.States(); failed {
			v.Outcome = Fails
			v.Actions, v.Failure = m.story(start, way)
			return
		}
		if progress != nil {
			progress(v.States)
		}
	}
}
