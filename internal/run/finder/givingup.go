package finder

import (
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

// Any timer may fire early, so a careful program's own "timed out" exception could always be shown. It is no bug unless
// the wait would never have ended. Who has been hurried is part of a state only once such an exception has been seen.

// hurry notes a timeout that is about to come while others could still move. A part cannot tell; see mayBeOverdue.
func (m *model) hurry(s *state, action trace.Action) {
	if m.lenient && action.Verb == trace.Timeout && (m.isPart || len(slowFor(s.run, action)) > 0) {
		s.hurried |= actorBit(s.run.Position(action.Client))
	}
}

// excuse takes back the failure of a process that has given up after being hurried.
func (m *model) excuse(s *state) {
	failure := s.run.Failure(run.NoError)
	if failure == nil || !failure.GivesUp {
		return
	}
	m.givesUp.Store(true)
	if s.hurried&actorBit(s.run.Position(failure.Parties[0].Client)) != 0 {
		s.run.Forgive(run.NoError)
		m.excused.Store(true)
	}
}

// actorBit is 0 past the 64th, who is then never excused.
func actorBit(position int) uint64 { return 1 << position }
