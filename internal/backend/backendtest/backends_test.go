package backendtest_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/backendtest"
	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/backend/local"
	"github.com/zkplayground/zkplayground/internal/proxy"
	"github.com/zkplayground/zkplayground/internal/wire"
	"github.com/zkplayground/zkplayground/internal/zktest"
)

type opener func(*testing.T) backend.Backend

// backends returns a way to open each kind. The first is the reference.
var backends = []struct {
	name  string
	start func(*testing.T) opener
}{
	{"local", func(*testing.T) opener {
		return func(*testing.T) backend.Backend { return local.New(local.Options{}) }
	}},
	{"live on the simulator's port", func(t *testing.T) opener {
		t.Helper()
		server, err := wire.Listen(wire.Config{})
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, server.Close()) })
		return liveOn(server.Addr())
	}},
	{"live on ZooKeeper", func(t *testing.T) opener {
		t.Helper()
		return liveOn(zktest.Shared(t).Addr())
	}},
	{"live on three members", func(t *testing.T) opener {
		t.Helper()
		open := liveOn(zktest.Start(t, zktest.Config{Members: 3}).Addr())
		return func(t *testing.T) backend.Backend { t.Helper(); return spread{open(t)} }
	}},
	{"remote through the proxy to ZooKeeper", func(t *testing.T) opener {
		t.Helper()
		config := live.Config{Hosts: zktest.Shared(t).Addr()}
		p := proxy.New(proxy.Config{Patience: time.Minute, Limits: proxy.Limits{Requests: 100_000}})
		t.Cleanup(p.Close)
		url := backendtest.Serve(t, p.Handler(func(*http.Request) (backend.Backend, error) { return live.Open(config) }))
		return func(t *testing.T) backend.Backend { t.Helper(); return backendtest.Visit(t, url) }
	}},
}

func liveOn(hosts string) opener {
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
			for _, clause := range contract {
				t.Run(clause.name, func(t *testing.T) {
					d := backendtest.Drive(t, open(t))
					d.Connect(1)
					d.Connect(2)
					clause.check(t, d)
				})
			}
			if i > 0 {
				t.Run("random commands have the outcomes that they have locally", func(t *testing.T) { compareWithLocal(t, open) })
			}
		})
	}
}
