// Package remote is a Backend, or a hands-on Seat, on the far side of a websocket, and the JSON messages that cross it.
// It is compiled to wasm, so the socket itself is the caller's.
package remote

import (
	"encoding/json"
	"errors"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Transport sends one text message and returns the next that arrives.
type Transport interface {
	RoundTrip(message []byte) ([]byte, error)
	Close() error
}

// Backend passes each call to the proxy. Once an error is a backend.ErrLost, every later call returns it.
type Backend struct {
	transport Transport
	lost      error
}

// Open asks the proxy for a backend. It closes the transport if that fails.
func Open(transport Transport) (*Backend, error) {
	b := &Backend{transport: transport}
	if _, err := b.ask(Request{Method: MethodOpen}); err != nil {
		return nil, b.lose(err)
	}
	return b, nil
}

// Do implements backend.Backend.
func (b *Backend) Do(command backend.Command) (backend.Outcome, error) {
	reply, err := b.ask(Request{Method: MethodDo, Command: Command{Command: command}})
	return reply.Outcome.unwrap(), err
}

// Snapshot implements backend.Backend.
func (b *Backend) Snapshot() (proto.Snapshot, error) {
	reply, err := b.ask(Request{Method: MethodSnapshot})
	return reply.Snapshot.Snapshot, err
}

// Close returns once the proxy has cleaned up. After a loss it has done so by itself.
func (b *Backend) Close() error {
	if b.lost != nil {
		return nil
	}
	_, err := b.ask(Request{Method: MethodClose})
	_ = b.lose(text.M("proxy.closed"))
	return err
}

// Abandon is Close without the wait, which an outage makes long. The proxy cleans up by itself.
func (b *Backend) Abandon() { _ = b.lose(text.M("proxy.closed")) }

func (b *Backend) ask(request Request) (Reply, error) {
	if b.lost != nil {
		return Reply{}, b.lost
	}
	request.Version = Version
	message, err := json.Marshal(&request)
	if err != nil {
		return Reply{}, err
	}
	if len(message) > MaxRequest {
		return Reply{}, text.M("proxy.too-long", "limit", MaxRequest>>20)
	}
	if message, err = b.transport.RoundTrip(message); err != nil {
		return Reply{}, b.lose(text.M("proxy.dropped", "cause", err))
	}
	var reply Reply
	if err := json.Unmarshal(message, &reply); err != nil {
		return Reply{}, b.lose(text.M("proxy.garbled", "cause", err))
	}
	switch {
	case reply.Version != Version:
		return Reply{}, b.lose(text.M("proxy.version", "page", Version, "server", reply.Version))
	case reply.Failure == nil:
		return reply, nil
	case reply.Failure.Lost:
		return Reply{}, b.lose(reply.Failure.Err())
	default:
		return Reply{}, reply.Failure.Err()
	}
}

func (b *Backend) lose(cause error) error {
	if b.lost == nil {
		if b.lost = cause; !errors.Is(cause, backend.ErrLost) {
			b.lost = backend.Lost(cause)
		}
		_ = b.transport.Close() // the cause is the error worth reporting
	}
	return b.lost
}
