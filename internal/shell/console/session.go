package console

import (
	"cmp"
	"errors"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const watcher client.Watcher = 1

// timeout is what zkCli asks for, in milliseconds.
const timeout = 30_000

// session is a shell.Session whose backend follows the wall clock.
type session struct {
	network *client.Network
	handle  *client.Handle
	clock   time.Time     // how far a simulator has been advanced; zero for a real server
	events  []proto.Event // of handles that have been replaced
	lost    error         // the backend's first failure
	refusal error         // of a call that would pass one of the backend's limits
}

func (s *session) Call(request proto.Request) proto.Response {
	response, err := s.network.Call(s.handle, request, watcher)
	switch {
	case err == nil:
		return response
	case errors.Is(err, backend.ErrLost):
		s.note(err)
	default:
		s.refusal = err
	}
	return proto.Response{Op: request.Op, Err: proto.ConnectionLoss}
}

func (s *session) takeRefusal() error {
	refusal := s.refusal
	s.refusal = nil
	return refusal
}

func (s *session) State() string { return string(s.handle.State) }

func (s *session) Close() { s.note(s.network.Close(s.handle)) }

func (s *session) Connect() {
	if s.handle != nil {
		s.events = s.takeEvents()
	}
	s.handle = s.network.Open(client.Options{Name: "shell", Timeout: timeout, Default: watcher})
	s.note(s.network.Start(s.handle))
}

// catchUp lets the time that has passed pass for the backend too, and collects what has happened by itself.
func (s *session) catchUp() {
	command := backend.Command{Kind: backend.Poll}
	if !s.clock.IsZero() {
		elapsed := time.Since(s.clock).Truncate(time.Millisecond)
		s.clock = s.clock.Add(elapsed)
		command = backend.Command{Kind: backend.Advance, Millis: elapsed.Milliseconds()}
	}
	_, err := s.network.Do(command)
	s.note(err)
}

func (s *session) takeEvents() []proto.Event {
	events := s.events
	s.events = nil
	for _, delivery := range s.handle.Drain() {
		events = append(events, delivery.Event)
	}
	return events
}

// children is for completion, which has nothing to offer after an error.
func (s *session) children(path string) []string {
	return s.Call(proto.Request{Op: proto.OpGetChildren, Path: path}).Children
}

func (s *session) note(err error) { s.lost = cmp.Or(s.lost, err) }
