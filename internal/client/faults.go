package client

import (
	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Kill ends the handle's process. The socket closes, and the session lives on until it expires.
func (n *Network) Kill(h *Handle) error {
	h.Killed, h.Paused = true, false
	err := n.drop(h)
	h.watches, h.calls, h.served, h.inbox, h.outbox = nil, nil, 0, nil, nil
	if h.Online() {
		h.State = Connecting
	}
	return err
}

// Cut closes the handle's socket and keeps it from reconnecting.
func (n *Network) Cut(h *Handle) error {
	h.Cut = true
	return n.drop(h)
}

// Heal undoes Cut.
func (n *Network) Heal(h *Handle) error {
	h.Cut = false
	return n.reconnect()
}

// Pause freezes the handle's process: it sends no pings and reads nothing.
func (n *Network) Pause(h *Handle) error {
	h.Paused, h.pausedFor = true, 0
	if !h.Online() {
		return nil
	}
	_, err := n.send(backend.Command{Kind: backend.Silence, Session: h.Session})
	return err
}

// Resume undoes Pause. The handle reads what came meanwhile; and if it has heard nothing for
// two thirds of its timeout, it gives the connection up, as Java does.
func (n *Network) Resume(h *Handle) error {
	unheard := len(h.inbox) == 0 && h.pausedFor*3 >= int64(h.Granted)*2
	h.Paused, h.pausedFor = false, 0
	for len(h.inbox) > 0 {
		n.readNext(h)
	}
	var err error
	if unheard {
		err = n.drop(h)
	} else if h.Online() {
		_, err = n.send(backend.Command{Kind: backend.Revive, Session: h.Session})
	}
	if err != nil {
		return err
	}
	return n.reconnect()
}

// HangUp has a paused handle give its connection up unread, as if the pause had lasted two thirds of its timeout.
func (n *Network) HangUp(h *Handle) error {
	err := n.drop(h)
	h.inbox = []Arrival{{Dropped: true}}
	return err
}

// GiveUp has a handle call its session expired without word from a server, as Java's does from 3.9.3 on after four
// thirds of its timeout. The server may still hold the session.
func (n *Network) GiveUp(h *Handle) error {
	if err := n.drop(h); err != nil {
		return err
	}
	h.State = Closed
	h.abandonCalls()
	n.become(h, Closed, proto.Expired)
	h.Clearing = true
	return nil
}

// Outage ends the connections of the handles that it reaches. No one connects until Recover.
func (n *Network) Outage(reaches func(*Handle) bool) error {
	n.down = true
	for _, h := range n.handles {
		if reaches(h) && !h.ConnectionEnded() {
			if err := n.drop(h); err != nil {
				return err
			}
		}
	}
	return nil
}

// Recover undoes Outage.
func (n *Network) Recover() error {
	n.down = false
	return n.reconnect()
}

func (n *Network) drop(h *Handle) error {
	if !h.Online() {
		return nil
	}
	if !h.Ended && !h.ConnectionEnded() {
		if _, err := n.send(backend.Command{Kind: backend.Drop, Session: h.Session}); err != nil {
			return err
		}
	}
	n.receive(h, Arrival{Dropped: true})
	return nil
}
