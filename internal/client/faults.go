package client

import "github.com/zkplayground/zkplayground/internal/backend"

// Kill ends the handle's process. The socket closes, and the session lives on until it expires.
func (n *Network) Kill(h *Handle) error {
	h.Killed, h.Paused = true, false
	h.watches, h.unread, h.outbox = nil, nil, nil
	err := n.drop(h)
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
	_, err := n.send(backend.Command{Kind: backend.Silence, Session: h.Key})
	return err
}

// Resume undoes Pause. The handle reads what came meanwhile; and if it has heard nothing for
// two thirds of its timeout, it gives the connection up, as Java does.
func (n *Network) Resume(h *Handle) error {
	unread, silence := h.unread, h.pausedFor
	h.Paused, h.unread, h.pausedFor = false, nil, 0
	for _, arrived := range unread {
		n.receive(h, arrived)
	}
	var err error
	if len(unread) == 0 && silence*3 >= int64(h.Granted)*2 {
		err = n.drop(h)
	} else if h.Online() {
		_, err = n.send(backend.Command{Kind: backend.Revive, Session: h.Key})
	}
	if err != nil {
		return err
	}
	return n.reconnect()
}

func (n *Network) drop(h *Handle) error {
	if !h.Online() {
		return nil
	}
	if !h.Ended {
		if _, err := n.send(backend.Command{Kind: backend.Drop, Session: h.Key}); err != nil {
			return err
		}
	}
	n.receive(h, notice{dropped: true})
	return nil
}
