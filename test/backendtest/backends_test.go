package backendtest_test

import (
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/backend/local"
	"github.com/zkplayground/zkplayground/internal/backend/wire"
	"github.com/zkplayground/zkplayground/test/backendtest"
	"github.com/zkplayground/zkplayground/test/zktest"
)

var (
	delay    = flag.Duration("delay", time.Millisecond, "what the slow network adds, each way")
	thorough = flag.Bool("thorough", false, "give random commands to every kind of backend")
	// contractOnly keeps the usual run short.
	contractOnly = []string{"live on ZooKeeper 3.9", "live through a slow network"}
)

// backends returns a way to open each kind. The first is the reference.
var backends = []struct {
	name  string
	start func(*testing.T) backendtest.Opener
}{
	{"local", func(*testing.T) backendtest.Opener {
		return func(*testing.T) backend.Backend { return local.New(local.Options{}) }
	}},
	{"live on the simulator's port", func(t *testing.T) backendtest.Opener {
		t.Helper()
		server, err := wire.Listen(wire.Config{})
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, server.Close()) })
		return liveOn(server.Addr())
	}},
	{"live on ZooKeeper", func(t *testing.T) backendtest.Opener {
		t.Helper()
		return liveOn(zktest.Shared(t).Addr())
	}},
	{"live on ZooKeeper 3.9", func(t *testing.T) backendtest.Opener {
		t.Helper()
		server := zktest.Start(t, zktest.Config{Classpath: zktest.Newer(t)})
		require.Contains(t, server.Ask(1, "srvr"), "version: 3.9.")
		return liveOn(server.Addr())
	}},
	{"live through a slow network", func(t *testing.T) backendtest.Opener {
		t.Helper()
		return liveOn(zktest.Relay(t, zktest.Shared(t).Addr(), *delay))
	}},
	{"live on three members", func(t *testing.T) backendtest.Opener {
		t.Helper()
		open := liveOn(zktest.Start(t, zktest.Config{Members: 3}).Addr())
		return func(t *testing.T) backend.Backend { t.Helper(); return spread{open(t)} }
	}},
}

func liveOn(hosts string) backendtest.Opener {
	return func(t *testing.T) backend.Backend {
		t.Helper()
		b, err := live.Open(live.Config{Hosts: hosts})
		require.NoError(t, err)
		return b
	}
}

// spread puts neighbouring sessions on different members, where an event or a read could lag behind a write.
type spread struct{ backend.Backend }

func (s spread) Do(command backend.Command) (backend.Outcome, error) {
	if command.Kind == backend.Connect {
		command.Members = []int{1 + command.Session%3}
	}
	return s.Backend.Do(command)
}

func TestBackends(t *testing.T) {
	for i, kind := range backends {
		t.Run(kind.name, func(t *testing.T) {
			open := kind.start(t)
			backendtest.HoldToContract(t, open)
			if i > 0 && (*thorough || !slices.Contains(contractOnly, kind.name)) {
				t.Run("random commands have the outcomes that they have locally", func(t *testing.T) { backendtest.CompareWithLocal(t, open) })
			}
		})
	}
}
