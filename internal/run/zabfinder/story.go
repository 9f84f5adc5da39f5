package zabfinder

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/search"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// story turns a way to a failure into few actions. Where nobody needs to interfere, the cluster is left to settle;
// but the last stretch, in which the write is lost, is given message by message.
func (m model) story(start *zab.Cluster, way []move) ([]zab.Action, zab.Failure) {
	actions, _ := m.spell(start, m.withSettles(start, way))
	if _, end := play(start, withoutPreludes(actions)); end.lost() {
		actions = withoutPreludes(actions)
	}
	// An action goes only if the story gets shorter as it is told: a missing stop can make for a long last election.
	told, end := play(start, actions)
	ofVerb := func(verb zab.Verb, kind zab.Kind) func(zab.Action) bool {
		return func(a zab.Action) bool { return a.Verb == verb && a.Kind == kind }
	}
	groups := []func(zab.Action) bool{ofVerb(zab.Read, 0), ofVerb(zab.Drop, zab.Notification)}
	search.Shrink(actions, groups, func(fewer []zab.Action) ([]zab.Action, bool) {
		steps, at := play(start, fewer)
		better := at.brokenPromise() == end.brokenPromise() && len(steps) < len(told)
		if better {
			told, end = steps, at
		}
		return fewer, better
	})
	failure, _ := end.Failure(zab.Durability)
	return told, failure
}

// withSettles puts a settle after each election or write, in place of the deliveries that follow it, wherever the way
// still fails.
func (m model) withSettles(start *zab.Cluster, way []move) []move {
	for i := 0; i < len(way); i++ {
		if kind := way[i].kind; kind != elect && kind != write && kind != rejoin {
			continue
		}
		end := i + 1
		for end < len(way) && way[end].kind == deliver {
			end++
		}
		tidier := slices.Concat(way[:i+1], way[end:])
		tidier[i].settles = true
		if _, fails := m.spell(start, tidier); fails {
			way = tidier
		}
	}
	return way
}

func (m model) spell(start *zab.Cluster, way []move) (actions []zab.Action, fails bool) {
	at := state{Cluster: start, trail: &actions}
	for _, mv := range way {
		at, _, _ = m.Next(at, mv)
	}
	return actions, at.lost()
}

// withoutPreludes leaves out what comes just before a settle, and would happen in it anyway.
func withoutPreludes(actions []zab.Action) (rest []zab.Action) {
	for _, a := range actions {
		for a.Verb == zab.Settle && len(rest) > 0 && (rest[len(rest)-1].Verb == zab.Deliver || rest[len(rest)-1].Verb == zab.Timeout) {
			rest = rest[:len(rest)-1]
		}
		rest = append(rest, a)
	}
	return rest
}

// play passes over the actions that are refused, and ends at the failure. A settle in which that comes is taken step by step.
func play(start *zab.Cluster, actions []zab.Action) (used []zab.Action, end state) {
	at := state{Cluster: start.Clone(), trail: &used}
	for i := 0; i < len(actions) && !at.lost(); i++ {
		before := at.Clone()
		if at.do(actions[i]); at.lost() && actions[i].Verb == zab.Settle {
			at.Cluster, used = before, used[:len(used)-1]
			for a, ok := at.Next(); ok && !at.lost(); a, ok = at.Next() {
				at.do(a)
			}
		}
	}
	return used, at
}

// brokenPromise is Write or Read, or nothing if no write is lost.
func (at state) brokenPromise() zab.Verb {
	if failure, lost := at.Failure(zab.Durability); lost {
		return at.Requests()[failure.Request-1].Verb
	}
	return ""
}
