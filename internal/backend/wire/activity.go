package wire

import (
	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// A guest keeps the newest activity that fits in backlogSize bytes: 256 entries at most.
const (
	backlogSize = 1 << 20
	leastWeight = backlogSize / 256
)

type backlog struct {
	entries []backend.Activity
	weights []int
	weight  int
}

func (b *backlog) add(activity backend.Activity, size int) {
	size = max(size, leastWeight)
	b.entries, b.weights, b.weight = append(b.entries, activity), append(b.weights, size), b.weight+size
	for b.weight > backlogSize {
		b.entries[0] = backend.Activity{}
		b.entries, b.weights, b.weight = b.entries[1:], b.weights[1:], b.weight-b.weights[0]
	}
}

func (s *Server) announceState(c *client, state proto.State) {
	s.announce(c, proto.Event{Type: proto.None, State: state})
}

func (s *Server) announce(c *client, event proto.Event) {
	if len(s.guests) > 0 {
		s.publish(c, backend.Activity{Event: new(event)}, len(event.Path))
	}
}

func (s *Server) announceCall(c *client, req *proto.Request, res *proto.Response) {
	if len(s.guests) == 0 || req.Op == proto.OpPing {
		return
	}
	shown := *req
	if req.Op == proto.OpAuth {
		shown.Data = nil // a password
	}
	size := len(jute.AppendResponse(jute.AppendRequest(nil, 0, req), 0, res))
	s.publish(c, backend.Activity{Request: &shown, Response: new(*res)}, size)
}

func (s *Server) publish(c *client, activity backend.Activity, size int) {
	activity.SessionID, activity.Name = c.id, c.name
	for g := range s.guests {
		if g != c.guest {
			g.backlog.add(activity, size)
			g.changed = true
		}
	}
}
