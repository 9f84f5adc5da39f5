package client

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Start lets a handle begin to connect.
func (n *Network) Start(h *Handle) error {
	h.Started = true
	return n.reconnect()
}

// Retry makes the next attempt to connect, which is what a call waits for. If it fails, so do the calls.
func (n *Network) Retry(h *Handle) error {
	closing := len(h.calls) > 0 && h.calls[0].Request.Op == proto.OpCloseSession
	if h.BackingOff, h.Clearing = false, false; !closing {
		if err := n.Start(h); err != nil {
			return err
		}
	}
	if !h.Online() {
		n.Miss(h)
	}
	return nil
}

// Miss is an attempt to connect that has begun, and has no server yet.
func (n *Network) Miss(h *Handle) {
	h.staleState, h.Clearing = "", false
	n.FailCalls(h)
}

// FailCalls answers the calls of a handle that has no connection.
func (n *Network) FailCalls(h *Handle) {
	if end := h.abandonCalls(); end != proto.Disconnected {
		n.become(h, Closed, end)
	}
}

// disconnect fails the open calls before it tells the watchers, as Java's cleanAndNotifyState does.
func (n *Network) disconnect(h *Handle) {
	if h.Stalled {
		h.Stalled, h.BackingOff, h.staleState = false, true, h.State
		h.Clearing = len(h.calls) > 0
	}
	h.Drops++
	if end := h.abandonCalls(); end != proto.Disconnected {
		n.become(h, Closed, end)
	} else {
		n.become(h, Connecting, proto.Disconnected)
	}
}

func (n *Network) become(h *Handle, state State, told proto.State) {
	h.State = state
	n.Changes++
	if h.tell(told) && n.Listener != nil {
		n.Listener.Event(h, proto.Event{Type: proto.None, State: told}, nil)
	}
	if !h.Alive() {
		h.abandonCalls()
		h.watches, h.Stalled, h.BackingOff, h.Clearing = nil, false, false, false
	}
}

func (n *Network) reconnect() error {
	for _, h := range n.handles {
		if h.Searching() && !h.Cut && !h.Paused || n.wantsBack(h) {
			if err := n.connect(h, h.ReadOnly); err != nil {
				return err
			}
		}
	}
	return nil
}

// LeaveReadOnly moves the read-only sessions to a writable member, for which Java's client never stops looking.
// It is for the simulator: on a real server a handshake that fails still costs the old connection.
func (n *Network) LeaveReadOnly() error {
	for _, h := range n.handles {
		if h.State == ConnectedReadOnly && !h.Killed && !h.Paused {
			if err := n.connect(h, false); err != nil {
				return err
			}
		}
	}
	return nil
}

func (n *Network) connect(h *Handle, readOnly bool) error {
	if n.down {
		return nil
	}
	if h.Reattach != 0 && h.SessionID == 0 {
		granted, err := n.claim(h)
		if err != nil {
			return err
		}
		if !granted {
			n.expire(h)
			return n.reconnect()
		}
	}
	// Java moves on to the next host of the connect string, and comes back to the last one in the end.
	next := slices.Index(h.Members, h.Member) + 1
	outcome, err := n.send(backend.Command{
		Kind: backend.Connect, Session: h.Session, Name: h.Name, Timeout: h.Timeout, ReadOnly: readOnly,
		LastZxid: h.lastZxid, Members: slices.Concat(h.Members[next:], h.Members[:next]),
	})
	if err != nil || outcome.State == proto.Disconnected {
		return err
	}
	if h.Online() {
		h.Stalled = false
		n.disconnect(h)
	}
	if outcome.State == proto.Expired {
		n.expire(h)
		return nil
	}
	n.takeOver(h)
	h.SessionID, h.Granted, h.Member = outcome.SessionID, outcome.Timeout, outcome.Member
	h.Connections++
	state := Connected
	if outcome.State == proto.ConnectedReadOnly {
		state = ConnectedReadOnly
	}
	n.become(h, state, outcome.State)
	return n.restore(h)
}

// expire is a handshake's refusal, which grants a timeout of 0.
func (n *Network) expire(h *Handle) {
	h.Ended, h.Granted = true, 0
	n.become(h, Closed, proto.Expired)
}

// restore gives a new connection the handle's credentials and watches.
func (n *Network) restore(h *Handle) error {
	for _, request := range slices.Concat(h.credentials, h.restoreRequests()) {
		if !h.Online() {
			break
		}
		restored, err := n.Backend.Do(backend.Command{Kind: backend.Call, Session: h.Session, Request: request})
		if err != nil {
			return backend.Lost(err) // the handshake cannot be taken back, and each later one would be refused the same
		}
		n.dispatch(h, restored)
		h.lastZxid = max(h.lastZxid, restored.Response.Zxid)
	}
	return nil
}
