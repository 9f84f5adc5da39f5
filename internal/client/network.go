package client

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Listener is told what the handles cannot say for themselves, so that it can be drawn.
type Listener interface {
	// Outcome sees each answer of the backend before its notices are handled.
	Outcome(backend.Outcome)
	// Event is a node event with the watches it fired, or a change of state.
	Event(h *Handle, event proto.Event, fired []proto.Watch)
}

// Network is a backend and every handle that uses it. One command's events can reach any of them.
type Network struct {
	Backend  backend.Backend
	Listener Listener // may be nil
	handles  []*Handle
}

// NewNetwork returns a network without handles.
func NewNetwork(b backend.Backend) *Network { return &Network{Backend: b} }

// Open makes a handle. As in Java it returns at once: the handshake comes with Start or the first Call.
func (n *Network) Open(options Options) *Handle {
	h := &Handle{Options: options, Key: len(n.handles) + 1, State: Connecting}
	n.handles = append(n.handles, h)
	return h
}

// Handles lists every handle ever opened, oldest first.
func (n *Network) Handles() []*Handle { return n.handles }

// Handle returns the handle with a key.
func (n *Network) Handle(key int) *Handle { return n.handles[key-1] }

// Start lets a handle begin to connect.
func (n *Network) Start(h *Handle) error {
	h.Started = true
	return n.reconnect()
}

// Do carries out a command that belongs to no handle. Then whoever has lost a connection looks for another.
func (n *Network) Do(command backend.Command) (backend.Outcome, error) {
	outcome, err := n.send(command)
	if err != nil {
		return outcome, err
	}
	if command.Kind == backend.Advance {
		for _, h := range n.handles {
			if h.Paused {
				h.pausedFor += command.Millis
			}
		}
	}
	return outcome, n.reconnect()
}

func (n *Network) send(command backend.Command) (backend.Outcome, error) {
	outcome, err := n.Backend.Do(command)
	if err != nil {
		return outcome, err
	}
	for _, key := range outcome.Expired {
		n.Handle(key).Ended = true
	}
	if n.Listener != nil {
		n.Listener.Outcome(outcome)
	}
	if command.Kind == backend.Call && outcome.Response.Err == proto.AuthFailed {
		// Java reads the refusal before the end of the connection, so it never says Disconnected.
		n.become(n.Handle(command.Session), AuthFailed, proto.StateAuthFailed)
	}
	for _, arrived := range outcome.Notices {
		n.receive(n.Handle(arrived.Session), notice{event: arrived.Event, dropped: arrived.Dropped})
	}
	return outcome, nil
}

func (n *Network) receive(h *Handle, arrived notice) {
	switch {
	case !h.Alive():
	case h.Paused:
		h.unread = append(h.unread, arrived)
	case arrived.dropped:
		n.become(h, Connecting, proto.Disconnected)
	default:
		fired := h.fire(arrived.event)
		if n.Listener != nil {
			n.Listener.Event(h, arrived.event, fired)
		}
	}
}

func (n *Network) become(h *Handle, state State, told proto.State) {
	h.State = state
	if h.tell(told) && n.Listener != nil {
		n.Listener.Event(h, proto.Event{Type: proto.None, State: told}, nil)
	}
	if !h.Alive() {
		h.watches = nil
	}
}

func (n *Network) reconnect() error {
	for _, h := range n.handles {
		if h.Started && h.State == Connecting && !h.Killed && !h.Cut && !h.Paused {
			if err := n.connect(h); err != nil {
				return err
			}
		}
	}
	return nil
}

func (n *Network) connect(h *Handle) error {
	// Java moves on to the next host of the connect string, and comes back to the last one in the end.
	next := slices.Index(h.Members, h.Member) + 1
	outcome, err := n.send(backend.Command{
		Kind: backend.Connect, Session: h.Key, Name: h.Name, Timeout: h.Timeout, ReadOnly: h.ReadOnly,
		LastZxid: h.lastZxid, Members: slices.Concat(h.Members[next:], h.Members[:next]),
	})
	if err != nil || outcome.State == proto.Disconnected {
		return err
	}
	if outcome.State == proto.Expired {
		h.Ended = true
		n.become(h, Closed, proto.Expired)
		return nil
	}
	h.SessionID, h.Granted, h.Member = outcome.SessionID, outcome.Timeout, outcome.Member
	h.Connections++
	state := Connected
	if outcome.State == proto.ConnectedReadOnly {
		state = ConnectedReadOnly
	}
	n.become(h, state, outcome.State)
	for _, request := range slices.Concat(h.credentials, h.restoreRequests()) {
		if _, err := n.exchange(h, request, ""); err != nil {
			return err
		}
	}
	return nil
}

// Clone returns an independent copy that uses another backend and has no Listener.
func (n *Network) Clone(b backend.Backend) *Network {
	copies := make([]Handle, len(n.handles))
	c := &Network{Backend: b, handles: make([]*Handle, len(n.handles))}
	for i, h := range n.handles {
		copies[i] = h.clone()
		c.handles[i] = &copies[i]
	}
	return c
}
