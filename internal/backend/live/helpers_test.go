package live_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/backendtest"
	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/proto"
	"github.com/zkplayground/zkplayground/internal/wire"
)

const (
	patience = 40 * time.Second
	often    = 20 * time.Millisecond
)

// sandbox opens one, with session 1 connected.
func sandbox(t testing.TB, config live.Config) *backendtest.Driver {
	t.Helper()
	b, err := live.Open(config)
	require.NoError(t, err)
	d := backendtest.Drive(t, b)
	d.Connect(1)
	return d
}

// outsider is a program that sees the whole tree, as session 1.
func outsider(t testing.TB, config live.Config) *backendtest.Driver {
	t.Helper()
	b, err := live.OpenDirect(config)
	require.NoError(t, err)
	d := backendtest.Drive(t, b)
	d.Connect(1)
	return d
}

func children(d *backendtest.Driver, path string) []string {
	return slices.Sorted(slices.Values(d.Call(1, backendtest.Read(proto.OpGetChildren, path)).Children))
}

func exists(d *backendtest.Driver, path string) bool {
	return d.Call(1, backendtest.Read(proto.OpExists, path)).Err == proto.OK
}

// await is require.Eventually on the test's own goroutine, where a Driver may fail the test.
func await(t testing.TB, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(often) {
		require.True(t, time.Now().Before(deadline), "waited in vain until %s", what)
	}
}

// awaitNotices polls until that many have come.
func awaitNotices(d *backendtest.Driver, count int) (heard []string) {
	d.T.Helper()
	await(d.T, "the notices came", func() bool {
		d.Do(backend.Command{Kind: backend.Poll})
		heard = append(heard, d.Heard()...)
		return len(heard) >= count
	})
	return heard
}

func simulator(t testing.TB, config wire.Config) *wire.Server {
	t.Helper()
	server, err := wire.Listen(config)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, server.Close()) })
	return server
}

func withACL(request proto.Request, perms proto.Perms, scheme, id string) proto.Request {
	request.ACL = []proto.ACL{{Perms: perms, Identity: proto.Identity{Scheme: scheme, ID: id}}}
	return request
}
