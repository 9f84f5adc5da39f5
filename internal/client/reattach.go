package client

import (
	"bytes"
	"slices"
)

// A handle that is given a session's id and password takes that session over, and the server closes the connection of
// the handle that had it. Only a session of the same Network can be named, so no id gets a caller into someone else's.

// comeBack is the longest that Java's client waits before it dials again, in milliseconds.
const comeBack = 2000

// Password is the one that a server gives a session: sixteen bytes of java.util.Random, seeded from the id.
func Password(sessionID int64) []byte {
	const secret, multiplier, mask = 0xB3415C00, 0x5DEECE66D, 1<<48 - 1
	seed, password := (sessionID^secret^multiplier)&mask, make([]byte, 0, 16)
	for range 4 {
		seed = (seed*multiplier + 0xB) & mask
		password = append(password, byte(seed>>16), byte(seed>>24), byte(seed>>32), byte(seed>>40))
	}
	return password
}

// holder is the handle that had the last connection of the session with a backend's key.
func (n *Network) holder(session int) *Handle {
	if first := n.Handle(session); !first.Moved {
		return first
	}
	return n.handles[slices.IndexFunc(n.handles, func(h *Handle) bool { return h.Session == session && h.SessionID != 0 && !h.Moved })]
}

// claim finds the session that a new handle names. A server closes that session's connection before it looks at the password.
func (n *Network) claim(h *Handle) (granted bool, err error) {
	i := slices.IndexFunc(n.handles, func(other *Handle) bool { return other.SessionID == h.Reattach && !other.Moved })
	if i < 0 {
		return false, nil
	}
	if !bytes.Equal(h.Password, Password(h.Reattach)) {
		return false, n.drop(n.handles[i])
	}
	h.Session = n.handles[i].Session
	return true, nil
}

// takeOver makes a handle that has just connected its session's holder.
func (n *Network) takeOver(h *Handle) {
	if old := n.holder(h.Session); old != h {
		if old.Moved = true; old.Online() && !old.ConnectionEnded() {
			n.receive(old, Arrival{Dropped: true})
		}
	}
	h.Moved = false
}

// displaced reports whether the handle would dial, had its session not moved.
func (h *Handle) displaced() bool {
	return h.Moved && h.State == Connecting && !h.Killed && !h.BackingOff && !h.Cut && !h.Paused
}

// wantsBack reports whether a displaced handle has a reason to dial now. Two of Java's take a session from each other
// every second or two for ever; here that takes a call or a wait, so that a run can come to rest.
func (n *Network) wantsBack(h *Handle) bool {
	return h.displaced() && (len(h.calls) > 0 || !n.holder(h.Session).Online())
}

// bringBack gives each displaced handle its turn after a wait.
func (n *Network) bringBack() error {
	for _, h := range slices.DeleteFunc(slices.Clone(n.handles), func(h *Handle) bool { return !h.displaced() }) {
		if err := n.connect(h, h.ReadOnly); err != nil {
			return err
		}
	}
	return nil
}
