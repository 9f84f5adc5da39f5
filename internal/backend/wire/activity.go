package wire

import (
	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// A visit keeps the newest activity that fits in journalSize bytes: 256 entries at most.
const (
	journalSize = 1 << 20
	leastWeight = journalSize / 256
)

type journal struct {
	entries []backend.Activity
	weights []int
	weight  int
}

func (j *journal) add(activity backend.Activity, size int) {
	size = max(size, leastWeight)
	j.entries, j.weights, j.weight = append(j.entries, activity), append(j.weights, size), j.weight+size
	for j.weight > journalSize {
		j.entries[0] = backend.Activity{}
		j.entries, j.weights, j.weight = j.entries[1:], j.weights[1:], j.weight-j.weights[0]
	}
}

func (s *Server) announceState(c *client, state proto.State) {
	s.announce(c, proto.Event{Type: proto.None, State: state})
}

func (s *Server) announce(c *client, event proto.Event) {
	if len(s.visits) > 0 {
		s.publish(c, backend.Activity{Event: new(event)}, len(event.Path))
	}
}

func (s *Server) announceCall(c *client, req *proto.Request, res *proto.Response) {
	if len(s.visits) == 0 || req.Op == proto.OpPing {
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
	for v := range s.visits {
		if v != c.visit {
			v.journal.add(activity, size)
			v.changed = true
		}
	}
}
