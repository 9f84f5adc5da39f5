package ensemble

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

type standing uint8

// A session that is not open is remembered only while it has a connection.
const (
	open       standing = iota // known to the quorum
	memberOnly                 // begun on a read-only member
	ended                      // over, and about to lose its connection
)

type session struct {
	id       int64
	timeout  int32
	standing standing
	deadline int64 // 0 while pings reach the leader
	connection
}

// A connection is the zero value when there is none. Its watches and identities go with it.
type connection struct {
	member  int
	pinging bool
	super   bool
	address string
	digests []string
	watches watches
}

// Handshake asks one member for a connection.
type Handshake struct {
	Session  int64 // chosen by the caller, even for a new session
	New      bool
	Member   int
	Timeout  int32
	LastZxid int64
	ReadOnly bool   // a member without a quorum will do, though from ZooKeeper 3.7 on it takes only new sessions
	Address  string // the client's IP address
	// Pinging says that the client keeps the session alive, however far the clock moves. Otherwise only calls do.
	Pinging bool
}

// Connect replaces the session's connection, if it has one, with no Notice. The state is SyncConnected or
// ConnectedReadOnly with the granted timeout, Expired, or Disconnected if the member will not serve this client.
func (e *Ensemble) Connect(h Handshake) (state proto.State, timeout int32) {
	if !e.Serves(h) {
		return proto.Disconnected, 0
	}
	e.Disconnect(h.Session)
	writable := e.member(h.Member).inQuorum()
	i, known := e.findSession(h.Session)
	if !known {
		s := session{id: h.Session}
		switch {
		case !h.New:
			return proto.Expired, 0
		case writable:
			e.commit(e.begin(), h.Member)
		default:
			s.standing = memberOnly
		}
		e.sessions = slices.Insert(e.sessions, i, s)
	}
	s := &e.sessions[i]
	s.timeout = int32(min(max(int64(h.Timeout), 2*e.config.Tick), 20*e.config.Tick))
	s.connection = connection{member: h.Member, pinging: h.Pinging, address: h.Address}
	e.touch(s)
	if !writable {
		return proto.ConnectedReadOnly, s.timeout
	}
	return proto.SyncConnected, s.timeout
}

// Serves reports whether a member would answer a handshake. It never serves a client that has seen a newer state.
func (e *Ensemble) Serves(h Handshake) bool {
	if h.Member < 1 || h.Member > len(e.members) {
		return false
	}
	m := e.member(h.Member)
	return (m.inQuorum() || h.ReadOnly && h.New && m.role == proto.ReadOnly) && h.LastZxid <= m.tree.zxid
}

// Knows reports whether a session is open, or at least has a connection.
func (e *Ensemble) Knows(id int64) bool { return e.session(id) != nil }

// Connected reports whether a session has a connection.
func (e *Ensemble) Connected(id int64) bool {
	s := e.session(id)
	return s != nil && s.member != 0
}

// Disconnect closes a session's connection, if it has one, with no Notice.
func (e *Ensemble) Disconnect(id int64) {
	i, ok := e.findSession(id)
	if !ok {
		return
	}
	e.SetPinging(id, false)
	e.sessions[i].connection = connection{}
	if e.sessions[i].standing != open {
		e.sessions = slices.Delete(e.sessions, i, i+1)
	}
}

// Drop is Disconnect with a Notice.
func (e *Ensemble) Drop(id int64) {
	if e.Connected(id) {
		e.effects.Notices = append(e.effects.Notices, Notice{Session: id, Dropped: true})
		e.Disconnect(id)
	}
}

// SetPinging changes Handshake.Pinging for a session's connection.
func (e *Ensemble) SetPinging(id int64, pinging bool) {
	if s := e.session(id); s != nil && s.member != 0 && s.pinging != pinging {
		s.pinging = pinging
		if pinging || s.deadline == 0 {
			e.touch(s)
		}
	}
}

// Expire ends a session now, as its timeout would.
func (e *Ensemble) Expire(id int64) error {
	s := e.session(id)
	if s == nil || s.standing != open {
		return text.M("sim.no-session")
	}
	if e.leader == 0 {
		return text.M("sim.expire-no-quorum")
	}
	e.expire(s)
	return nil
}

func (e *Ensemble) expire(s *session) {
	id := s.id
	s.standing = ended
	e.Drop(id)
	e.Disconnect(id)
	t := e.begin()
	t.endSession(id)
	e.commit(t, e.leader)
	e.effects.Expired = append(e.effects.Expired, id)
}

// touch notes that a session was heard from, which counts only if the leader gets to know.
func (e *Ensemble) touch(s *session) {
	switch {
	case s.member == 0 || !e.member(s.member).inQuorum():
		if s.deadline == 0 {
			s.deadline = e.deadlineFor(s)
		}
	case s.pinging:
		s.deadline = 0
	default:
		s.deadline = e.deadlineFor(s)
	}
}

func (e *Ensemble) findSession(id int64) (int, bool) {
	low, high := 0, len(e.sessions) // slices.BinarySearchFunc would copy each session it looks at
	for low < high {
		if middle := (low + high) / 2; e.sessions[middle].id < id {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < len(e.sessions) && e.sessions[low].id == id
}

// session returns nil, or a pointer that is good until a session is added or forgotten.
func (e *Ensemble) session(id int64) *session {
	if i, ok := e.findSession(id); ok {
		return &e.sessions[i]
	}
	return nil
}
