package run

import (
	"cmp"
	"iter"
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

// open gives a client one more handle. The outage that killed an earlier one goes on for this one.
func (r *Run) open(a *Actor, options client.Options) *client.Handle {
	if options.Name = a.Name; !a.Bare {
		options.ReadOnly = a.ReadOnly
	}
	options.Timeout = cmp.Or(a.Timeout, options.Timeout)
	if r.simulator() != nil {
		options.Members = a.Members
	}
	h := r.net.Open(options)
	for _, key := range a.keys[a.born:] {
		if old := r.net.Handle(key); old.Cut && !old.Alive() {
			old.Cut, h.Cut = false, true
		}
	}
	a.keys = append(a.keys, h.Key)
	return h
}

// HandleOf returns a handle of a client's present life, from 0.
func (r *Run) HandleOf(a *Actor, index int) *client.Handle { return r.net.Handle(a.keys[a.born+index]) }

// HandlesOf ranges over the handles of a client's present life.
func (r *Run) HandlesOf(a *Actor) iter.Seq[*client.Handle] { return r.handlesAt(a.keys[a.born:]) }

// EveryHandleOf ranges over those of its earlier lives too.
func (r *Run) EveryHandleOf(a *Actor) iter.Seq[*client.Handle] { return r.handlesAt(a.keys) }

func (r *Run) handlesAt(keys []int) iter.Seq[*client.Handle] {
	return func(yield func(*client.Handle) bool) {
		for _, key := range keys {
			if !yield(r.net.Handle(key)) {
				return
			}
		}
	}
}

// Handle is the one that stands for a client: its newest that is alive, or else its newest.
// It is nil for a Bare client that has opened none in its present life.
func (r *Run) Handle(a *Actor) *client.Handle {
	if len(a.keys) == a.born {
		return nil
	}
	for _, key := range slices.Backward(a.keys[a.born:]) {
		if h := r.net.Handle(key); h.Alive() {
			return h
		}
	}
	return r.net.Handle(a.keys[len(a.keys)-1])
}

// SessionsOf counts those that a client has had.
func (r *Run) SessionsOf(a *Actor) (count int) {
	for h := range r.EveryHandleOf(a) {
		if h.SessionID != 0 {
			count++
		}
	}
	return count
}

// OwnsNodes reports whether a handle's session has ephemeral nodes, in a run on the simulator.
func (r *Run) OwnsNodes(h *client.Handle) bool { return r.simulator().OwnsNodes(h.Session) }

// OldestSession is the one that a plain "expire" means: one left by a crash comes before the present one.
func (r *Run) OldestSession(a *Actor) *client.Handle {
	for h := range r.EveryHandleOf(a) {
		if h.HasSession() {
			return h
		}
	}
	return nil
}

// Target is the handle that an action on a session means, or nil.
func (r *Run) Target(a *Actor, action trace.Action) *client.Handle {
	switch {
	case action.Number > len(a.keys):
		return nil
	case action.Number > 0:
		return r.net.Handle(a.keys[action.Number-1])
	case action.Verb == trace.Expire:
		return r.OldestSession(a)
	default:
		return r.Handle(a)
	}
}

// OnSession is the action of a verb on one of a client's handles. It gives a number only if it has to.
func (r *Run) OnSession(verb trace.Verb, a *Actor, h *client.Handle) trace.Action {
	action := trace.Action{Verb: verb, Client: a.Name}
	if r.Target(a, action) != h {
		action.Number = slices.Index(a.keys, h.Key) + 1
	}
	return action
}

func (r *Run) sessionObjection(a *Actor, action trace.Action) string {
	h := r.Target(a, action)
	switch {
	case action.Verb == trace.Expire:
		return unless(h != nil && h.HasSession(), "no-session")
	case a.Down == Exited:
		return "exited"
	case a.Down != "":
		return "down"
	case h == nil && action.Number == 0:
		return "no-handle-yet"
	case h == nil || h.Killed:
		return "no-handle"
	}
	switch action.Verb {
	case trace.Heal:
		return unless(h.Cut, "not-cut")
	case trace.Serve:
		return unless(h.Unserved() != nil, "no-request")
	case trace.Stall:
		return unless(h.Online() && !h.Stalled, "offline")
	case trace.HangUp:
		return cmp.Or(unless(h.Paused, "not-paused"), unless(h.Online() && (!h.ConnectionEnded() || len(h.Inbox()) > 1), "offline"))
	case trace.GiveUp:
		return unless(h.Alive() && h.Started && (h.Paused || h.Cut || h.Searching() || h.BackingOff && h.Ended), "in-touch")
	}
	if h.Paused {
		return "paused"
	}
	switch action.Verb {
	case trace.Notify:
		return unless(h.EventAhead(), "no-event-ahead")
	case trace.Deliver:
		return unless(h.Online() && len(h.Calls()) > 0 || a.hasCallsToClear(h), "no-request")
	case trace.Retry:
		return unless(h.Alive() && !h.Online() && (h.BackingOff || len(h.Calls()) > 0), "no-attempt")
	case trace.Miss:
		return unless(h.BackingOff, "no-attempt")
	default:
		return unless(h.Alive() && !h.Cut, "offline")
	}
}

func (r *Run) actOnSession(a *Actor, action trace.Action) (err error) {
	switch h := r.Target(a, action); action.Verb {
	case trace.Cut:
		err = r.net.Cut(h)
	case trace.Heal:
		err = r.net.Heal(h)
	case trace.Expire:
		_, err = r.net.Do(backend.Command{Kind: backend.Expire, Session: h.Session})
	case trace.Serve:
		err = r.net.Serve(h, &a.Lose)
	case trace.Notify:
		r.net.Notify(h)
	case trace.Deliver:
		if h.Clearing {
			r.failWithTheRest(a, h)
		} else {
			err = r.net.Deliver(h, &a.Lose)
		}
	case trace.Stall:
		h.Stalled = true
	case trace.Retry:
		err = r.net.Retry(h)
	case trace.Miss:
		r.net.Miss(h)
	case trace.HangUp:
		err = r.net.HangUp(h)
	case trace.GiveUp:
		err = r.net.GiveUp(h)
	}
	return err
}
