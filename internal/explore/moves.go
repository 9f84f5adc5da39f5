package explore

import (
	"errors"
	"slices"

	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/stage"
)

// futileCalls is how many calls may fail for want of a connection, for each fault so far. Later ones wait for the
// connection to come back. Without this bound a loop that retries would have endlessly many states.
const futileCalls = 2

// move is one choice of the search.
type move struct {
	action trace.Action
	lose   trace.Verb // comes just before the action, which is a step
	fault  bool
	futile bool
}

// state is a point of the search, with the way there.
type state struct {
	stage  *stage.Stage
	way    *link
	length int
	faults int
	futile int
}

type link struct {
	action trace.Action
	before *link
}

func (at *state) fork() *state {
	c := *at
	c.stage = at.stage.Fork()
	return &c
}

func (at *state) failed() bool { return len(at.stage.Failures()) > 0 }

func (at *state) ifFailed() *state {
	if at.failed() {
		return at
	}
	return nil
}

func (at *state) actions() []trace.Action {
	actions := make([]trace.Action, 0, at.length)
	for l := at.way; l != nil; l = l.before {
		actions = append(actions, l.action)
	}
	slices.Reverse(actions)
	return actions
}

func (at *state) play(m move) error {
	if m.lose != "" {
		if err := at.play(move{action: trace.Action{Verb: m.lose, Client: m.action.Client}}); err != nil {
			return err
		}
	}
	if err := at.stage.Apply(m.action); err != nil {
		return err
	}
	at.way = &link{action: m.action, before: at.way}
	at.length++
	if m.fault {
		at.faults++
	}
	if m.futile {
		at.futile++
	}
	return nil
}

func refused(err error) bool {
	_, is := errors.AsType[*stage.Refusal](err)
	return is
}

// ordinaryMoves are the steps, and whatever follows for free from the faults so far.
func (s *search) ordinaryMoves(at *state) []move {
	var moves []move
	for _, step := range at.stage.Steps() {
		if futile := at.stage.Futile(step); !futile || at.futile < futileCalls*at.faults {
			moves = append(moves, move{action: step, futile: futile})
		}
	}
	for _, action := range s.sequels(at.stage) {
		moves = append(moves, move{action: action})
	}
	return moves
}

// sequels are the ends of the faults in force, and what may or may not come of them.
func (s *search) sequels(on *stage.Stage) []trace.Action {
	actions := on.Recoveries()
	for _, c := range s.program.Clients {
		restart, expire := trace.Action{Verb: trace.Restart, Client: c.Name}, trace.Action{Verb: trace.Expire, Client: c.Name}
		if s.allows("restart") && on.Can(restart) {
			actions = append(actions, restart)
		}
		if on.Can(trace.Action{Verb: trace.Resume, Client: c.Name}) && on.Can(expire) && !slices.Contains(actions, expire) {
			actions = append(actions, expire)
		}
	}
	return actions
}

func (s *search) faultMoves(at *state) []move {
	if at.faults == s.Faults {
		return nil
	}
	var moves []move
	for _, verb := range []trace.Verb{trace.Crash, trace.Close, trace.Expire, trace.Cut, trace.Pause} {
		if !s.allows(string(verb)) && (verb != trace.Crash || !s.allows("restart")) {
			continue
		}
		for _, c := range s.program.Clients {
			if action := (trace.Action{Verb: verb, Client: c.Name}); at.stage.Can(action) {
				moves = append(moves, move{action: action, fault: true})
			}
		}
	}
	for _, verb := range []trace.Verb{trace.LoseRequest, trace.LoseReply} {
		if !s.allows(string(verb)) {
			continue
		}
		for _, step := range at.stage.Steps() {
			if at.stage.Losable(step) {
				moves = append(moves, move{action: step, lose: verb, fault: true})
			}
		}
	}
	for _, action := range at.stage.MemberFaults() {
		if s.allows(string(action.Verb)) {
			moves = append(moves, move{action: action, fault: true})
		}
	}
	return moves
}
