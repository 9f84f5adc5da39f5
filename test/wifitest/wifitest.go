// Package wifitest puts a classroom's network between a test and its server: one that is slow, and that drops out.
package wifitest

import (
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Network relays connections to a server.
type Network struct {
	URL string // http:// and its own address

	delay time.Duration
	down  atomic.Bool
	mu    sync.Mutex
	conns []net.Conn
}

// Start returns a Network on which every byte is late by delay, each way. It stops with the test.
func Start(tb testing.TB, server string, delay time.Duration) *Network {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(tb, err)
	n := &Network{URL: "http://" + listener.Addr().String(), delay: delay}
	tb.Cleanup(n.Cut)
	tb.Cleanup(func() { _ = listener.Close() })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far, err := net.Dial("tcp", server)
			if err != nil {
				_ = near.Close()
				continue
			}
			n.mu.Lock()
			n.conns = append(n.conns, near, far)
			n.mu.Unlock()
			dead := &atomic.Bool{}
			go n.forward(near, far, dead)
			go n.forward(far, near, dead)
		}
	}()
	return n
}

// SetDown has the network swallow what is sent and close nothing, or work again.
// A connection that has lost bytes stays dead, and neither end is told.
func (n *Network) SetDown(down bool) { n.down.Store(down) }

// Cut closes every connection, with whatever was on its way.
func (n *Network) Cut() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, conn := range n.conns {
		_ = conn.Close()
	}
	n.conns = nil
}

// forward keeps reading while earlier bytes are on their way, so that the delay does not limit the throughput.
func (n *Network) forward(from, to net.Conn, dead *atomic.Bool) {
	type packet struct {
		bytes []byte
		due   time.Time
	}
	packets := make(chan packet, 1024)
	defer close(packets)
	go func() {
		for p := range packets {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.bytes) // the other direction notices a closed peer
		}
		if !dead.Load() {
			_ = to.Close()
		}
	}()
	for buffer := make([]byte, 32<<10); ; {
		size, err := from.Read(buffer)
		if n.down.Load() {
			dead.Store(true)
		}
		if err != nil {
			return
		}
		if !dead.Load() {
			packets <- packet{append([]byte(nil), buffer[:size]...), time.Now().Add(n.delay)}
		}
	}
}
