package stage

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

var threads = [...]recipe.Thread{recipe.App, recipe.Events}

func (s *Stage) canStep(a *actor, which recipe.Thread) bool {
	return a.down == "" && !s.handle(a).Paused && s.stepObjection(a, which) == ""
}

// Steps lists every step that a thread can take, with each choice of a pick.
func (s *Stage) Steps() []trace.Action {
	var steps []trace.Action
	for i := range s.actors {
		a := &s.actors[i]
		for _, which := range threads {
			if !s.canStep(a, which) {
				continue
			}
			step := trace.Action{Verb: trace.Step, Client: a.Name, Event: which == recipe.Events}
			steps = append(steps, step)
			if operation := a.thread(which).Operation; operation != nil {
				for step.Pick = 1; step.Pick < len(operation.Choices); step.Pick++ {
					steps = append(steps, step)
				}
			}
		}
	}
	return steps
}

// Recoveries lists the actions by which the faults in force play out: they end, or a dead client's session expires.
func (s *Stage) Recoveries() []trace.Action {
	var actions []trace.Action
	quorum := len(s.members()) == 0
	for _, member := range s.members() {
		quorum = quorum || member.Role == backend.Leader
		if member.Role == backend.Stopped {
			actions = append(actions, trace.Action{Verb: trace.Start, Members: trace.Member(member.ID)})
		}
		if member.Held {
			actions = append(actions, trace.Action{Verb: trace.Release, Members: trace.Member(member.ID)})
		}
		if mend := (trace.Action{Verb: trace.Mend}); member.Isolated && !slices.Contains(actions, mend) {
			actions = append(actions, mend)
		}
	}
	for i := range s.actors {
		a := &s.actors[i]
		if h := s.handle(a); h.Paused {
			actions = append(actions, trace.Action{Verb: trace.Resume, Client: a.Name})
		} else if h.Cut && a.down == "" {
			actions = append(actions, trace.Action{Verb: trace.Heal, Client: a.Name})
		}
		if h := s.oldestSession(a.Name); quorum && h != nil && !h.Alive() {
			actions = append(actions, trace.Action{Verb: trace.Expire, Client: a.Name})
		}
	}
	return actions
}

// members lists the members that actions can control.
func (s *Stage) members() []backend.Member {
	if s.program.Members == 1 || s.simulator() == nil {
		return nil
	}
	snapshot, _ := s.observe() // the simulator's never fails
	return snapshot.Members
}

func (s *Stage) operation(step trace.Action) *recipe.Operation {
	return s.actor(step.Client).thread(threadOf(step)).Operation
}

// Futile reports whether a step is a call that must fail until its client has a connection again.
func (s *Stage) Futile(step trace.Action) bool {
	operation := s.operation(step)
	if !losable(operation) {
		return false
	}
	h := s.net.Handle(s.actor(step.Client).keys[operation.Handle])
	return h.Alive() && (h.Cut || h.Started && !h.Online())
}

// Losable reports whether a step is a call whose request or reply could be lost.
func (s *Stage) Losable(step trace.Action) bool {
	return losable(s.operation(step)) && !s.Futile(step) && s.handle(s.actor(step.Client)).Alive()
}

// turn is the default schedule's memory.
type turn struct {
	next int // the index of the actor that goes first
	// streak counts the steps since anyone entered or left a section, or a fault came or went.
	streak int
	inside int
}

func (t *turn) pass(s *Stage, action trace.Action) {
	inside := 0
	for i := range s.actors {
		inside += len(s.actors[i].inside)
		if s.actors[i].Name == action.Client {
			t.next = i + 1
		}
	}
	if t.streak++; action.Verb != trace.Step || inside != t.inside {
		t.streak, t.inside = 0, inside
	}
}

// Next is the default schedule's choice: the threads in turn. Leaving a section comes last, so that all who
// want it queue up, and then the end of a fault; but a client that polls cannot put either off for ever.
func (s *Stage) Next() (trace.Action, bool) {
	steps := s.Steps()
	first := slices.IndexFunc(steps, func(step trace.Action) bool { return s.position(step.Client) >= s.turn.next })
	if first > 0 {
		steps = slices.Concat(steps[first:], steps[:first])
	}
	var eager, leaving, futile []trace.Action
	for _, step := range steps {
		switch operation := s.operation(step); {
		case operation != nil && operation.Kind == recipe.Leave:
			leaving = append(leaving, step)
		case s.Futile(step):
			futile = append(futile, step)
		case step.Event && len(eager) > 0 && eager[len(eager)-1].Client == step.Client && s.turn.streak%3 != 2:
			// Mostly a client's events go before its application thread, which must not starve either.
			eager = slices.Insert(eager, len(eager)-1, step)
		default:
			eager = append(eager, step)
		}
	}
	order := slices.Concat(eager, leaving, s.Recoveries(), futile)
	if s.turn.streak > 12*len(s.actors)+12 {
		order = slices.Concat(leaving, s.Recoveries(), eager, futile)
	}
	if len(order) == 0 || s.settled {
		return trace.Action{}, false
	}
	return order[0], true
}

func (s *Stage) position(name string) int {
	return slices.IndexFunc(s.actors, func(a actor) bool { return a.Name == name })
}
