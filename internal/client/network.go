package client

import (
	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Listener is told what the handles cannot say for themselves, so that it can be drawn.
type Listener interface {
	// Outcome sees each answer of the backend before its notices are handled.
	Outcome(backend.Outcome)
	// Served is a call that has gone to the server, with the reply that is now on its way.
	Served(h *Handle, call *Call, response proto.Response, lost backend.Loss)
	// Event is a node event with the watches it fired, or a change of state.
	Event(h *Handle, event proto.Event, fired []proto.Watch)
}

// Network is a backend and every handle that uses it. One command's events can reach any of them.
type Network struct {
	Backend  backend.Backend
	Listener Listener // may be nil
	// Changes counts the handles that have been opened, and the changes of their states.
	Changes int
	handles []*Handle
	down    bool // no one can connect
}

// NewNetwork returns a network without handles.
func NewNetwork(b backend.Backend) *Network { return &Network{Backend: b} }

// Open makes a handle. As in Java it returns at once: the handshake comes with Start or the first Call.
func (n *Network) Open(options Options) *Handle {
	h := &Handle{Options: options, Key: len(n.handles) + 1, Session: len(n.handles) + 1, State: Connecting}
	n.handles = append(n.handles, h)
	n.Changes++
	return h
}

// Handles lists every handle ever opened, oldest first.
func (n *Network) Handles() []*Handle { return n.handles }

// Handle returns the handle with a key.
func (n *Network) Handle(key int) *Handle { return n.handles[key-1] }

// Do carries out a command that belongs to no handle. Then whoever has lost a connection looks for another.
func (n *Network) Do(command backend.Command) (backend.Outcome, error) {
	outcome, err := n.send(command)
	if err != nil {
		return outcome, err
	}
	switch command.Kind {
	case backend.Advance:
		for _, h := range n.handles {
			if h.Paused {
				h.pausedFor += command.Millis
			}
		}
		if command.Millis >= comeBack {
			err = n.bringBack()
		}
	case backend.StartMember, backend.Mend, backend.Partition, backend.Release:
		err = n.LeaveReadOnly()
	}
	if err != nil {
		return outcome, err
	}
	return outcome, n.reconnect()
}

func (n *Network) send(command backend.Command) (backend.Outcome, error) {
	outcome, err := n.Backend.Do(command)
	if err == nil {
		n.dispatch(nil, outcome)
	}
	return outcome, err
}

// dispatch passes an outcome's notices on to their handles. The caller is the handle whose call it answers, if any.
func (n *Network) dispatch(caller *Handle, outcome backend.Outcome) {
	for _, key := range outcome.Expired {
		n.holder(key).Ended = true
	}
	if n.Listener != nil {
		n.Listener.Outcome(outcome)
	}
	if caller != nil && outcome.Response.Err == proto.AuthFailed {
		// Java reads the refusal before the end of the connection, so it never says Disconnected.
		n.become(caller, AuthFailed, proto.StateAuthFailed)
	}
	for _, notice := range outcome.Notices {
		n.receive(n.holder(notice.Session), Arrival{Event: notice.Event, Dropped: notice.Dropped})
	}
}

// receive keeps an event behind any reply that is on its way. The end of the connection overtakes both.
func (n *Network) receive(h *Handle, arrived Arrival) {
	switch {
	case !h.Alive():
	case h.Paused || h.served > 0 && !arrived.Dropped:
		h.inbox = append(h.inbox, arrived)
	default:
		n.read(h, arrived)
	}
}

func (n *Network) readNext(h *Handle) {
	arrived := h.inbox[0]
	h.inbox = h.inbox[1:]
	n.read(h, arrived)
}

func (n *Network) read(h *Handle, arrived Arrival) {
	switch {
	case arrived.Dropped:
		n.disconnect(h)
	case arrived.Response != nil:
		h.takeReply(arrived.Response)
	default:
		fired := h.fire(arrived.Event)
		if n.Listener != nil {
			n.Listener.Event(h, arrived.Event, fired)
		}
	}
}

// Clone returns an independent copy that uses another backend and has no Listener.
// It uses the memory of a spare network, if it is given one.
func (n *Network) Clone(b backend.Backend, spare *Network) *Network {
	c := spare
	if c == nil {
		c = new(Network)
	}
	c.Backend, c.Changes, c.down = b, n.Changes, n.down
	if missing := len(n.handles) - len(c.handles); missing > 0 {
		more := make([]Handle, missing)
		for i := range more {
			c.handles = append(c.handles, &more[i])
		}
	}
	c.handles = c.handles[:len(n.handles)]
	for i, h := range n.handles {
		h.copyTo(c.handles[i])
	}
	return c
}
