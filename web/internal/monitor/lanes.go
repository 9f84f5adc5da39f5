package monitor

import (
	"slices"
	"strconv"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend/tap"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	mostSessions = 2048
	// successionTime is how long after its end an expired session's lane waits for the program to come back.
	successionTime = 5 * time.Minute
)

// A lane is one program, as far as the wire can tell: a session, and those that have taken its place.
type lane struct {
	id      int
	name    string
	named   bool // by a person
	session *session
	earlier int // how many sessions it had before
}

type sessionState int

const (
	alive sessionState = iota
	expired
	closed
	abandoned // silent past its timeout, and followed by another
)

type session struct {
	id               int64
	lane             *lane
	host             string
	wants, timeout   int32
	proof            uint64
	conn             uint64 // 0 between connections
	state            sessionState
	answered         time.Time // when ZooKeeper last showed that the session lived
	connected, ended time.Time
	last             *entry

	watches  map[proto.Watch]*watch
	spent    map[proto.Watch]*spentWatch
	early    map[proto.Watch]struct{} // fired on this connection before they were set again
	doubtful []doubtfulCreate
	lateCall *entry
	parents  [8]string   // the last that it queued under, or took a child from
	woken    proto.Event // the last that could have woken a herd
}

func (s *session) answer(at time.Time) { s.answered, s.lateCall = at, nil }

func (s *session) deadline() time.Time {
	return s.answered.Add(time.Duration(s.timeout) * time.Millisecond)
}

// isOverdue is all that the tap can know of an expiry until the program asks.
func (s *session) isOverdue(now time.Time) bool { return s.state == alive && now.After(s.deadline()) }

// endedAt is zero while the session may be living.
func (s *session) endedAt(now time.Time) time.Time {
	if s.isOverdue(now) {
		return s.deadline()
	}
	return s.ended
}

func (m *Monitor) open(s *session, e *tap.Event) {
	what := "reconnected"
	if s == nil {
		s, what = m.addSession(e), "connected"
		if before := m.predecessor(s, e.At); before != nil {
			m.Tap.Abandon(before.id)
			m.end(before, e.At, abandoned)
			s.lane, what = before.lane, "new-session"
			s.lane.session, s.lane.earlier = s, s.lane.earlier+1
		} else {
			m.addLane(s)
		}
	}
	m.reclaimLane(s)
	m.forgetWatches(s) // they belonged to the old connection, and a client sets again those that it wants
	s.conn, s.timeout, s.proof, s.state, s.ended = e.Conn, e.Timeout, e.Proof, alive, time.Time{}
	s.connected = e.At
	s.answer(e.At)
	m.note(s, e.At, what)
}

func (m *Monitor) refuse(s *session, e *tap.Event) {
	if s == nil {
		s = m.addSession(e)
		m.addLane(s)
	}
	if s.proof == e.Proof { // ZooKeeper answers a wrong password in the same way
		m.reclaimLane(s)
		m.end(s, e.At, expired)
	}
}

// predecessor guesses whose place a new session takes. The protocol does not name programs, so it goes by the address
// and the timeout asked for, and prefers the session that was last told of its expiry.
func (m *Monitor) predecessor(s *session, now time.Time) (best *session) {
	for _, l := range m.lanes {
		old := l.session
		ended := old.endedAt(now)
		if old.host != s.host || old.wants != s.wants || old.state == closed || ended.IsZero() || now.Sub(ended) > successionTime {
			continue
		}
		if best == nil || ended.After(best.endedAt(now)) {
			best = old
		}
	}
	return best
}

// reclaimLane undoes a wrong guess: a session that was thought abandoned has come back, so its successor is another program.
func (m *Monitor) reclaimLane(s *session) {
	if s.state == abandoned && s.lane.session != s {
		other := s.lane.session
		s.lane.session, s.lane.earlier = s, max(0, s.lane.earlier-1)
		m.addLane(other)
	}
	if !slices.Contains(m.lanes, s.lane) && s.lane.session == s {
		m.addLane(s) // another has taken its name
	}
}

func (m *Monitor) addSession(e *tap.Event) *session {
	if len(m.sessions) >= mostSessions {
		m.dropIdlest()
	}
	s := &session{id: e.Session, host: e.Host, wants: e.Wants, proof: e.Proof}
	m.sessions[s.id] = s
	return s
}

func (m *Monitor) addLane(s *session) {
	m.lastLane++
	s.lane = &lane{id: m.lastLane, name: namePrefix + strconv.Itoa(m.lastLane), session: s}
	m.lanes = append(m.lanes, s.lane)
}

func (m *Monitor) dropIdlest() {
	var idlest *session
	for _, s := range m.sessions {
		if idlest == nil || s.conn == 0 && idlest.conn != 0 || (s.conn == 0) == (idlest.conn == 0) && s.answered.Before(idlest.answered) {
			idlest = s
		}
	}
	m.Tap.Lift(idlest.id)
	m.forgetWatches(idlest)
	m.forgetSpent(idlest)
	idlest.doubtful = nil
	delete(m.sessions, idlest.id)
	m.lanes = slices.DeleteFunc(m.lanes, func(l *lane) bool { return l.session == idlest })
}

func (m *Monitor) end(s *session, at time.Time, state sessionState) {
	if s.state == expired || s.state == closed {
		return
	}
	if s.state, s.ended = state, at; state != abandoned {
		m.Tap.Lift(s.id)
		m.note(s, at, map[sessionState]string{expired: "expired", closed: "closed"}[state])
	}
	m.reportLateCall(s)
	m.reportSpentWatches(s, at)
	m.forgetWatches(s)
	m.forgetSpent(s)
	s.doubtful = nil
	m.tree.removeEphemerals(s.id, at)
}

func (m *Monitor) note(s *session, at time.Time, what string) {
	m.window.add(&entry{at: at, session: s, kind: noteEntry, what: what})
}
