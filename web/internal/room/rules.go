package room

import (
	"errors"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// rules is a seat's backend below its journal.
type rules struct {
	backend.Backend
	seat *seat
}

func (r rules) Do(command backend.Command) (backend.Outcome, error) {
	switch command.Kind {
	case backend.Connect:
		return r.connect(command)
	case backend.Seed:
		return r.seed(command)
	case backend.Call:
		if err := r.seat.checkSetACL(&command.Request); err != nil {
			return backend.Outcome{}, err
		}
	}
	return r.Backend.Do(command)
}

// connect turns ZooKeeper's refusal into a state, so that the client keeps trying while the page says why.
func (r rules) connect(command backend.Command) (backend.Outcome, error) {
	s, c := r.seat, r.seat.class
	disconnected := backend.Outcome{State: proto.Disconnected}
	c.mu.Lock()
	cut := s.cut
	c.begun = c.begun || !s.teacher
	c.mu.Unlock()
	if cut {
		return disconnected, nil
	}
	command.Name = s.name
	outcome, err := r.Backend.Do(command)
	if errors.Is(err, backend.ErrLost) {
		return outcome, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if (err == nil) != (s.trouble == nil) {
		c.changes++
	}
	if s.trouble = err; err != nil {
		return disconnected, nil
	}
	return outcome, nil
}

// seed lets whoever comes first make the recipe's nodes. After that a student gets no more than a session can do.
func (r rules) seed(command backend.Command) (backend.Outcome, error) {
	c := r.seat.class
	if command.Request.Op != proto.OpCreate || command.Request.Mode != proto.Persistent {
		return backend.Outcome{}, text.M("live.teacher-only")
	}
	c.mu.Lock()
	late := c.begun && !r.seat.teacher
	c.mu.Unlock()
	if late {
		return backend.Outcome{Response: proto.Response{Op: proto.OpCreate, Err: proto.NodeExists}}, nil
	}
	outcome, err := c.asTeacher(command)
	if err != nil {
		return backend.Outcome{}, backend.Lost(err) // a run that has not begun can only be opened again
	}
	if code := outcome.Response.Err; !r.seat.teacher {
		c.tree.Credit(r.seat.name, &command.Request, &outcome.Response)
	} else if code == proto.OK || code == proto.NodeExists {
		c.mu.Lock()
		c.declared[command.Request.Path] = command.Request.ACL
		c.mu.Unlock()
	}
	return backend.Outcome{Response: outcome.Response}, nil
}
