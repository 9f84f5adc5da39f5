package sim

import (
	"testing"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend/wire"
)

// Options describes a simulator. The zero value is one member on a free loopback port, running in real time.
type Options struct {
	// Addr is the first member's address. The others take the next ports, or free ones if its port is 0.
	Addr string
	// Members is the size of the ensemble, up to 7.
	Members int
	// Tick is ZooKeeper's tickTime, 2 s if zero. A session's timeout is between 2 and 20 ticks.
	Tick time.Duration
	// ReadOnly lets a member without a quorum serve reads to clients that ask for that.
	ReadOnly bool
	// ManualClock stops time, except for Advance.
	ManualClock bool
}

// Server is a running simulator. Its methods may be called from any goroutine. Members are numbered from 1.
type Server struct{ wire *wire.Server }

// Start returns once every member accepts connections.
func Start(options Options) (*Server, error) {
	server, err := wire.Listen(wire.Config{
		Addr: options.Addr, Members: options.Members, Tick: options.Tick,
		ReadOnly: options.ReadOnly, ManualClock: options.ManualClock,
	})
	if err != nil {
		return nil, err
	}
	return &Server{server}, nil
}

// ForTest starts one member with a manual clock, and closes it when the test ends.
func ForTest(tb testing.TB) *Server {
	tb.Helper()
	server, err := Start(Options{ManualClock: true})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = server.Close() })
	return server
}

// Addrs lists the members' addresses in order.
func (s *Server) Addrs() []string { return s.wire.Addrs() }

// Advance moves the clock on: sessions without a connection expire, and containers and TTL nodes are reaped
// each minute. Connected clients count as pinging all the while.
func (s *Server) Advance(d time.Duration) { s.wire.Advance(d) }

// Cut closes a session's connection, and turns its client away until Heal or the session's end.
func (s *Server) Cut(session int64) error { return s.wire.Cut(session) }

// Heal undoes Cut.
func (s *Server) Heal(session int64) error { return s.wire.Heal(session) }

// Leader is the member that leads, or 0 without a quorum.
func (s *Server) Leader() int { return s.wire.Leader() }

// StopMember stops a member, which keeps its data. Its port refuses connections.
func (s *Server) StopMember(member int) error { return s.wire.StopMember(member) }

// StartMember undoes StopMember.
func (s *Server) StartMember(member int) error { return s.wire.StartMember(member) }

// Close ends every connection and frees the ports.
func (s *Server) Close() error { return s.wire.Close() }
