package remote

import (
	"encoding/json"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Seat is a handson.Seat on the far side of a websocket.
type Seat struct {
	*Backend
	class *handson.Class
}

// OpenSeat is Open for a websocket that leads to a hands-on room.
func OpenSeat(transport Transport) (*Seat, error) {
	b, err := Open(transport)
	if err != nil {
		return nil, err
	}
	return &Seat{Backend: b}, nil
}

// Recall implements handson.Seat.
func (s *Seat) Recall(attempt string) ([]json.RawMessage, error) {
	outcome, err := s.do(handson.Recall, Command{Note: attempt})
	return outcome.Journal, err
}

// Begin implements handson.Seat.
func (s *Seat) Begin(action string) (changed bool, err error) {
	outcome, err := s.do(handson.Begin, Command{Note: action})
	return outcome.Changed, err
}

// Occupy implements handson.Seat.
func (s *Seat) Occupy(sections []string) (changed bool, err error) {
	outcome, err := s.do(handson.Occupy, Command{Sections: sections})
	return outcome.Changed, err
}

func (s *Seat) do(kind backend.Kind, command Command) (Outcome, error) {
	command.Kind = kind
	reply, err := s.ask(Request{Method: MethodDo, Command: command})
	return reply.Outcome, err
}

// Snapshot implements backend.Backend.
func (s *Seat) Snapshot() (proto.Snapshot, error) {
	reply, err := s.ask(Request{Method: MethodSnapshot})
	if err == nil {
		s.class = reply.Snapshot.Class
	}
	return reply.Snapshot.Snapshot, err
}

// Class implements handson.Seat.
func (s *Seat) Class() *handson.Class { return s.class }
