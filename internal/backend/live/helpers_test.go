package live_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/backend/wire"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/backendtest"
)

const (
	patience = 40 * time.Second
	often    = 20 * time.Millisecond
)

// sandbox opens one, with session 1 connected.
func sandbox(tb testing.TB, config live.Config) *backendtest.Driver {
	tb.Helper()
	b, err := live.Open(config)
	require.NoError(tb, err)
	d := backendtest.Drive(tb, b)
	d.Connect(1)
	return d
}

// outsider is a program that sees the whole tree, as session 1.
func outsider(tb testing.TB, config live.Config) *backendtest.Driver {
	tb.Helper()
	b, err := live.OpenDirect(config)
	require.NoError(tb, err)
	d := backendtest.Drive(tb, b)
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
func await(tb testing.TB, what string, condition func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(often) {
		require.True(tb, time.Now().Before(deadline), "waited in vain until %s", what)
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

func simulator(tb testing.TB, config wire.Config) *wire.Server {
	tb.Helper()
	server, err := wire.Listen(config)
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, server.Close()) })
	return server
}

func withACL(request proto.Request, perms proto.Perms, scheme, id string) proto.Request {
	request.ACL = []proto.ACL{{Perms: perms, Identity: proto.Identity{Scheme: scheme, ID: id}}}
	return request
}
