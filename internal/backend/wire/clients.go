package wire

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"

	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// A client is whoever holds a session: a program on a TCP port, or a guest.
type client struct {
	id   int64
	name string
	cut  bool

	conn *conn // nil between connections

	guest *guest
	key   int // the guest's name for the session
}

// newID has the member in its top byte, as a real session id has.
func (s *Server) newID(member int) int64 {
	s.lastID++
	return int64(member)<<56 | s.lastID
}

func (s *Server) password(session int64) []byte {
	mac := hmac.New(sha256.New, []byte(s.secret))
	mac.Write(binary.BigEndian.AppendUint64(nil, uint64(session)))
	return mac.Sum(nil)[:jute.PasswordSize]
}

// deliver passes the ensemble's effects on to their clients.
func (s *Server) deliver() {
	effects := s.core.Drain()
	var laggards []int64
	for _, notice := range effects.Notices {
		c := s.clients[notice.Session]
		switch {
		case c == nil:
		case notice.Dropped:
			s.dropped(c)
		default:
			s.announce(c, notice.Event)
			if !c.send(notice.Event) {
				laggards = append(laggards, c.id)
			}
		}
	}
	for _, id := range effects.Expired {
		if c := s.clients[id]; c != nil {
			if c.guest != nil {
				c.guest.expired = append(c.guest.expired, c.key)
			}
			s.announceState(c, proto.Expired)
			s.forgetIfOver(id)
		}
	}
	for _, notice := range effects.Notices {
		if notice.Dropped {
			s.forgetIfOver(notice.Session)
		}
	}
	for _, id := range laggards {
		s.core.Drop(id)
	}
	if laggards != nil {
		s.deliver()
	}
}

// send reports false if the client has fallen too far behind to be sent more.
func (c *client) send(event proto.Event) bool {
	if c.guest != nil {
		return c.guest.send(c.key, event)
	}
	return c.conn == nil || c.conn.send(event)
}

func (s *Server) dropped(c *client) {
	if c.guest != nil {
		c.guest.dropped(c.key)
	} else if c.conn != nil {
		c.conn.hangUp()
	}
	s.announceState(c, proto.Disconnected)
}

func (s *Server) forgetIfOver(id int64) {
	if !s.core.Knows(id) {
		delete(s.clients, id)
	}
}

// answered does what follows any client's call, before its reply is sent.
func (s *Server) answered(c *client, req *proto.Request, res *proto.Response) {
	s.hasSecrets = s.hasSecrets || setsPrivateACL(req)
	s.announceCall(c, req, res)
	s.deliver()
	if req.Op == proto.OpCloseSession && res.Err == proto.OK {
		s.announceState(c, proto.Closed)
	}
	if req.Op == proto.OpCloseSession {
		s.forgetIfOver(c.id)
	}
}
