package quota

import (
	"io"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
)

// Lobby bounds the connections that have no account: those of plain HTTP, and websockets that have yet to be let in.
// It never turns a new one away, or whoever filled it would lock everyone out. It closes an old one instead.
type Lobby struct {
	capacity int
	plain    sync.Map // net.Conn to *Caller

	mu        sync.Mutex
	byAddress map[string][]*Caller // oldest first
	count     int
}

// Caller is a connection in the Lobby.
type Caller struct {
	lobby   *Lobby
	address string
	conn    io.Closer
	idle    bool // between two requests, so closing it loses nothing
}

// Enter adds a connection, which is closed if the Lobby fills before it leaves.
func (l *Lobby) Enter(address string, conn io.Closer) *Caller {
	return l.enter(&Caller{lobby: l, address: address, conn: conn})
}

func (l *Lobby) enter(c *Caller) *Caller {
	l.mu.Lock()
	var loser *Caller
	if l.count >= l.capacity {
		var busiest []*Caller
		for _, callers := range l.byAddress {
			if len(callers) > len(busiest) {
				busiest = callers
			}
		}
		loser = busiest[max(slices.IndexFunc(busiest, func(c *Caller) bool { return c.idle }), 0)]
		l.remove(loser)
	}
	l.byAddress[c.address] = append(l.byAddress[c.address], c)
	l.count++
	l.mu.Unlock()
	if loser != nil {
		_ = loser.conn.Close()
	}
	return c
}

// Leave may be called again.
func (c *Caller) Leave() {
	c.lobby.mu.Lock()
	defer c.lobby.mu.Unlock()
	c.lobby.remove(c)
}

func (l *Lobby) remove(c *Caller) {
	callers := l.byAddress[c.address]
	i := slices.Index(callers, c)
	if i < 0 {
		return
	}
	l.count--
	if l.byAddress[c.address] = slices.Delete(callers, i, i+1); len(callers) == 1 {
		delete(l.byAddress, c.address)
	}
}

// ConnState is for the field of http.Server. A websocket leaves here, and its handler enters it again.
func (l *Lobby) ConnState(conn net.Conn, state http.ConnState) {
	if before, ok := l.plain.LoadAndDelete(conn); ok {
		before.(*Caller).Leave()
	}
	if state != http.StateHijacked && state != http.StateClosed {
		address := network(peer(conn.RemoteAddr().String()))
		l.plain.Store(conn, l.enter(&Caller{lobby: l, address: address, conn: conn, idle: state == http.StateIdle}))
	}
}

// AddressOf says where a request comes from. Only a reverse proxy on this machine is believed about that.
func AddressOf(r *http.Request) string {
	address := peer(r.RemoteAddr)
	hops := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	last, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:]))
	if err == nil && address.IsLoopback() {
		address = last.Unmap()
	}
	return network(address)
}

func peer(hostPort string) netip.Addr {
	parsed, _ := netip.ParseAddrPort(hostPort) // those that have no IP address count as one
	return parsed.Addr().Unmap()
}

// network takes a /64 for one address, since one IPv6 device can use them all.
func network(address netip.Addr) string {
	if prefix, err := address.Prefix(64); err == nil && address.Is6() {
		return prefix.String()
	}
	return address.String()
}
