package finder

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

// price is what an action costs a run that is to stay within the bounds.
type price int

const (
	free price = iota
	oneFault
	forbidden
)

func (f *finder) allows(verb trace.Verb) bool { return slices.Contains(f.Kinds, string(verb)) }

// priceOf is the whole of the bounds, for an action that the run allows.
func (m *model) priceOf(s *state, action trace.Action) price {
	switch action.Verb {
	case trace.Wait, trace.Add, trace.Shell, trace.Listen:
		return forbidden
	case trace.Restart: // after an exit it would follow no fault, and could come again without end
		return freeIf(m.allows(trace.Restart) && s.run.Actor(action.Client).Down != run.Exited)
	case trace.Crash:
		return m.faultIf(s, m.allows(trace.Crash) || m.allows(trace.Restart))
	case trace.Cut:
		return m.faultIf(s, m.allows(trace.Cut) || slices.Contains(m.Kinds, shortCut))
	case trace.Close, trace.Pause, trace.LoseRequest, trace.LoseReply, trace.Stop, trace.Partition, trace.Hold:
		return m.faultIf(s, m.allows(action.Verb))
	case trace.Expire, trace.Miss, trace.GiveUp:
		a := s.run.Actor(action.Client)
		return m.priceOnSession(s, action.Verb, a, s.run.Target(a, action))
	default:
		return free
	}
}

func (m *model) priceOnSession(s *state, verb trace.Verb, a *run.Actor, h *client.Handle) price {
	switch {
	case verb == trace.Miss && len(h.Calls()) == 0 && h.Reported() != h.State && m.aspects.Has(run.HandleState):
		return free // every attempt begins, and getState shows that
	case verb == trace.Miss: // an election takes time, and so did whatever let the session expire
		return freeIf(s.elected || h.Ended)
	case verb == trace.GiveUp && !m.mayOutlast(h) && !h.Ended:
		return forbidden
	case verb == trace.Expire && !m.mayOutlast(h):
		return m.faultIf(s, m.allows(trace.Expire))
	case verb == trace.GiveUp && h.SessionID == 0 && h != s.run.HandleOf(a, 0):
		// Otherwise one outage could use up handles without end.
		m.heldOn.Store(true)
		return forbidden
	default:
		return free
	}
}

// shortCut is the kind of fault that is a cut, and heals before the session's time is up.
const shortCut = "reconnect"

// mayOutlast reports whether the silence of a session can last longer than its timeout.
func (m *model) mayOutlast(h *client.Handle) bool {
	return isSilent(h) && (!h.Cut || m.allows(trace.Cut) || h.Paused || !h.Alive())
}

// isSilent reports whether a fault keeps the server from hearing of a session.
func isSilent(h *client.Handle) bool { return !h.Alive() || h.Paused || h.Cut || h.Searching() }

func freeIf(allowed bool) price {
	if allowed {
		return free
	}
	return forbidden
}

func (m *model) faultIf(s *state, allowed bool) price {
	if allowed && s.faults < m.Faults {
		return oneFault
	}
	return forbidden
}

// apply takes one action, in place. It is not ok, and has changed nothing, if the run or the bounds do not allow it.
func (m *model) apply(s *state, action trace.Action) (ok bool, err error) {
	if !s.run.Can(action) {
		return false, nil
	}
	cost, leader := m.priceOf(s, action), s.run.Leader()
	if cost == forbidden {
		return false, nil
	}
	if m.hurry(s, action); m.Allowance != nil {
		m.actions.Add(1)
	}
	if err := s.run.Apply(action); run.Refused(err) {
		return false, nil
	} else if err != nil {
		return false, m.blame(err)
	}
	if m.excuse(s); cost == oneFault {
		s.faults++
	}
	s.elected = (s.elected || s.run.Leader() != leader) && slices.ContainsFunc(s.run.Handles(), func(h *client.Handle) bool { return h.BackingOff && !h.Killed })
	if action.Until == run.NextSwitch {
		action.Until = s.run.Last().Until
	}
	if s.trail != nil && (action.Verb != trace.Begin || action.Until > 0) {
		*s.trail = append(*s.trail, action)
	}
	if stretch := s.run.Last(); stretch.Ran {
		s.outran = s.outran || stretch.Outran && m.strict
		if m.note(stretch); s.passed != nil && stretch.Passed {
			s.passed[threadID{stretch.Actor, stretch.Thread}] = struct{}{}
		}
	}
	return true, nil
}
