package finder

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/search"
)

// MaxPile is how many watchers a loop may pile on one watch by its timer firing early. A wait with a timeout in a loop
// commonly leaves one behind each time round, and would have no end of states.
const MaxPile = 3

// longestRound is how many moves of one client such a loop may have.
const longestRound = 20

// addTimers comes after the moves of threads and messages. It reports whether it has left a timer out.
func (c *choices) addTimers() (partial bool) {
	timers := c.at.run.Timers()
	if c.patient {
		all := len(timers)
		timers = slices.DeleteFunc(timers, func(timer trace.Action) bool { return len(slowFor(c.at.run, timer)) > 0 })
		partial = len(timers) < all
	}
	piling := 0
	for _, action := range timers {
		if c.onlyPiles(action) {
			piling++
		} else {
			c.add(search.Due, joined(action))
		}
	}
	switch {
	case piling == 0:
		return partial
	case !partial && len(c.moves) == 0 && len(c.at.run.Recoveries()) == 0:
		c.add(search.Due, joined(trace.Action{Verb: trace.Repeat})) // these loops are all that is left
		return false
	default:
		c.bounded.Store(true)
		return true
	}
}

// onlyPiles reports whether a timeout would take its client round to where it is, with nothing to show but one more
// watcher on a watch that has MaxPile.
func (c *choices) onlyPiles(timeout trace.Action) bool {
	a := c.at.run.Actor(timeout.Client)
	if a == nil || c.at.run.Handle(a).Piled() < MaxPile-1 {
		return false
	}
	at, before := c.at.fork(), c.at.run.Digest(run.Unwatched)
	defer c.Discard(at)
	at.trail, at.passed = nil, nil
	action := timeout
	for range longestRound {
		if ok, _ := c.apply(at, action); !ok || c.Failed(at) {
			return false
		}
		if at.run.Can(timeout) && at.run.Digest(run.Unwatched) == before {
			return true
		}
		steps := slices.DeleteFunc(at.run.Steps(), func(step trace.Action) bool { return step.Client != timeout.Client })
		if len(steps) != 1 {
			return false
		}
		action = steps[0]
	}
	return false
}
