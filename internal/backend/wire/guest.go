package wire

import (
	"cmp"
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/local"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	// maxNotices is how many events may wait for a guest's next command, before one drops its connection.
	maxNotices = 10_000
	maxName    = 40
)

// A guest's fields are guarded by the server's lock.
type guest struct {
	server   *Server
	opened   int64
	observer int64         // the owner of what Seed makes ephemeral; 0 until the first Seed
	sessions map[int]int64 // ids by key

	notices []backend.Notice
	expired []int
	backlog backlog
	changed bool
	zxid    int64 // as of the last command
}

// Guest returns a backend on the server's own tree, to which every other session is foreign.
//
// It runs on the server's clock, so Advance is refused, as are the commands for members. Drop with Foreign cuts
// that session off until it expires, or until Revive with Foreign. Seed is subject to ACLs. Close ends the
// guest's sessions and leaves its persistent nodes.
func (s *Server) Guest() backend.Backend {
	s.lock()
	defer s.unlock()
	g := &guest{server: s, opened: s.core.Now(), sessions: map[int]int64{}, zxid: s.core.Zxid()}
	s.guests[g] = struct{}{}
	return g
}

func (g *guest) check() error {
	if _, open := g.server.guests[g]; !open || g.server.closed {
		return backend.Lost(text.M("sim.closed"))
	}
	return nil
}

func (g *guest) Do(command backend.Command) (backend.Outcome, error) {
	s := g.server
	s.lock()
	defer s.unlock()
	if err := g.check(); err != nil {
		return backend.Outcome{}, err
	}
	g.changed = g.changed || g.zxid != s.core.Zxid() || g.someoneRunsOut()
	outcome, err := g.carryOut(&command)
	if err != nil {
		return outcome, err
	}
	s.deliver()
	outcome.Notices, outcome.Expired, outcome.Activity, outcome.Changed = g.notices, g.expired, g.backlog.entries, g.changed
	g.notices, g.expired, g.backlog, g.changed, g.zxid = nil, nil, backlog{}, false, s.core.Zxid()
	return outcome, nil
}

func (g *guest) someoneRunsOut() bool {
	return !g.server.config.ManualClock && slices.ContainsFunc(g.server.sessions(), func(s proto.Session) bool {
		return s.Left != int64(s.Timeout)
	})
}

func (g *guest) carryOut(command *backend.Command) (outcome backend.Outcome, err error) {
	s, id := g.server, g.sessions[command.Session]
	c := s.clients[id]
	switch kind := command.Kind; {
	case command.Foreign != 0 && (kind == backend.Drop || kind == backend.Revive):
		err = s.setCut(command.Foreign, kind == backend.Drop)
	case kind == backend.Expire:
		err = s.core.Expire(cmp.Or(command.Foreign, id))
	case kind == backend.Connect:
		outcome = g.connect(command)
	case kind == backend.Call:
		if outcome.Response = local.Call(s.core, id, command); c != nil {
			s.answered(c, &command.Request, &outcome.Response)
		}
	case kind == backend.Seed:
		if g.observer == 0 {
			g.observer = s.newID(1)
		}
		s.hasSecrets = s.hasSecrets || setsPrivateACL(&command.Request)
		outcome.Response = s.core.Seed(g.observer, false, &command.Request)
	case kind == backend.Drop:
		if s.core.Connected(id) {
			s.core.Disconnect(id)
			s.announceState(c, proto.Disconnected)
			s.forgetIfOver(id)
		}
	case kind == backend.Silence || kind == backend.Revive:
		s.core.SetPinging(id, kind == backend.Revive)
	case kind == backend.Advance || kind == backend.Reap:
		err = text.M("sim.real-time")
	case kind != backend.Poll:
		err = text.M("sim.shared-members")
	}
	return outcome, err
}

func (g *guest) connect(command *backend.Command) backend.Outcome {
	s := g.server
	id, known := g.sessions[command.Session]
	if !known {
		id = s.newID(1)
	}
	if c := s.clients[id]; c != nil && c.cut {
		return backend.Outcome{State: proto.Disconnected}
	}
	outcome := local.Connect(s.core, id, !known, command)
	if outcome.SessionID != 0 {
		g.sessions[command.Session] = id
		s.clients[id] = &client{id: id, name: text.Shorten(cmp.Or(command.Name, "guest"), maxName), guest: g, key: command.Session}
		s.announceState(s.clients[id], outcome.State)
	}
	return outcome
}

func (g *guest) send(key int, event proto.Event) bool {
	if len(g.notices) >= maxNotices {
		return false
	}
	g.notices = append(g.notices, backend.Notice{Session: key, Event: event})
	return true
}

func (g *guest) dropped(key int) {
	g.notices = append(g.notices, backend.Notice{Session: key, Dropped: true})
}

func (g *guest) Snapshot() (proto.Snapshot, error) {
	s := g.server
	s.lock()
	defer s.unlock()
	if err := g.check(); err != nil {
		return proto.Snapshot{}, err
	}
	snapshot := s.core.Snapshot()
	snapshot.Clock -= g.opened
	snapshot.Sessions = s.sessions()
	for i := range snapshot.Sessions {
		session := &snapshot.Sessions[i]
		if c := s.clients[session.ID]; c.guest == g {
			session.Key = c.key
		} else {
			session.Name, session.Watches = c.name, s.core.Watches(c.id)
		}
	}
	return snapshot, nil
}

// sessions gives a full timeout to those whose pings are on time.
func (s *Server) sessions() []proto.Session {
	sessions := s.core.Sessions()
	for i, session := range sessions {
		if s.clients[session.ID].conn != nil && session.Left > int64(session.Timeout/2) {
			sessions[i].Left = int64(session.Timeout)
		}
	}
	return sessions
}

func (g *guest) Close() error {
	s := g.server
	s.lock()
	defer s.unlock()
	delete(s.guests, g)
	for _, id := range g.sessions {
		s.core.Disconnect(id)
		_ = s.core.Expire(id) // without a quorum it runs out later
		if c := s.clients[id]; c != nil && !s.core.Knows(id) {
			delete(s.clients, id)
			s.announceState(c, proto.Closed)
		}
	}
	if g.observer != 0 {
		s.core.Seed(g.observer, false, &proto.Request{Op: proto.OpCloseSession})
	}
	g.sessions, g.observer = nil, 0
	return nil
}
