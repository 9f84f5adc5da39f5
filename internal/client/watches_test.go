package client_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/backend/local"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

func TestAWatcherHearsOfAnEventOnce(t *testing.T) {
	r, h := oneHandle(t)
	r.call(h, watching(proto.OpGetData, "/x"), watcher)
	r.call(h, watching(proto.OpGetChildren, "/x"), watcher)
	r.call(h, watching(proto.OpExists, "/x"), otherWatcher)
	r.change(proto.Request{Op: proto.OpDelete, Path: "/x", Version: proto.AnyVersion})
	assert.Equal(t, "2:NodeDeleted /x, 3:NodeDeleted /x", heard(h))
	assert.False(t, h.Watching())
}

func TestOnlyExistsWatchesAMissingNode(t *testing.T) {
	r, h := oneHandle(t)
	r.call(h, watching(proto.OpGetData, "/y"), watcher)
	r.call(h, watching(proto.OpExists, "/y"), otherWatcher)
	r.change(create("/y", proto.Persistent))
	assert.Equal(t, "3:NodeCreated /y", heard(h))
}

func TestOnlyAOneShotWatchCatchesUpAfterACut(t *testing.T) {
	r, h := oneHandle(t)
	r.call(h, proto.Request{Op: proto.OpAddWatch, Path: "/x"}, watcher)
	r.call(h, watching(proto.OpExists, "/y"), otherWatcher)
	r.must(r.Cut(h))
	assert.Equal(t, "Disconnected, 2:Disconnected, 3:Disconnected", heard(h))
	r.change(write)
	r.change(create("/y", proto.Persistent))
	r.must(r.Heal(h))
	assert.Equal(t, "SyncConnected, 2:SyncConnected, 3:SyncConnected, 3:NodeCreated /y", heard(h))
	r.change(write)
	assert.Equal(t, "2:NodeDataChanged /x", heard(h))
}

func TestWatchesPastOneFrameAreAllRestored(t *testing.T) {
	r, h := oneHandle(t)
	path := func(i int) string { return fmt.Sprint("/", i, strings.Repeat("n", 50_000)) }
	for i := range 30 {
		r.call(h, watching(proto.OpExists, path(i)), defaultWatcher)
	}
	r.must(r.Cut(h))
	r.must(r.Heal(h))
	h.Drain()
	for i := range 30 {
		r.change(create(path(i), proto.Ephemeral))
	}
	assert.Len(t, h.Drain(), 30)
}

func TestARecursiveWatcherHearsNoChildEvents(t *testing.T) {
	r, h := oneHandle(t)
	r.call(h, proto.Request{Op: proto.OpAddWatch, Path: "/", Recursive: true}, watcher)
	r.call(h, watching(proto.OpGetChildren, "/x"), otherWatcher)
	r.change(create("/x/y", proto.Persistent))
	assert.Equal(t, "2:NodeCreated /x/y, 3:NodeChildrenChanged /x", heard(h))
}

func TestRemovingWatchesTellsTheirWatchers(t *testing.T) {
	r, h := oneHandle(t)
	r.call(h, watching(proto.OpGetData, "/x"), watcher)
	r.call(h, watching(proto.OpGetChildren, "/x"), otherWatcher)
	remove := proto.Request{Op: proto.OpRemoveWatches, Path: "/x", WatchType: proto.WatchData}
	assert.Equal(t, proto.OK, r.call(h, remove, 0))
	assert.Equal(t, "2:DataWatchRemoved /x", heard(h))
	assert.Equal(t, proto.NoWatcher, r.call(h, remove, 0))
	assert.Equal(t, []proto.Watch{{Kind: proto.ChildWatch, Path: "/x"}}, h.Watches())
}

func TestAClonesCallsAndWatchesAreItsOwn(t *testing.T) {
	r, h := oneHandle(t)
	for _, path := range []string{"/a", "/b", "/c"} { // three leave room for a fourth in the slices
		r.call(h, watching(proto.OpExists, path), watcher)
	}
	simulator, _ := r.Backend.(*local.Backend)
	clone := &rig{Network: r.Clone(simulator.Clone(nil), nil), t: t}
	twin := clone.Handle(h.Key)
	r.call(h, watching(proto.OpExists, "/original"), watcher)
	clone.call(twin, watching(proto.OpExists, "/clone"), watcher)
	twin.Send(&client.Call{Request: write})
	assert.Equal(t, "/original", h.Watches()[3].Path)
	assert.Equal(t, "/clone", twin.Watches()[3].Path)
	assert.Empty(t, h.Calls())
}
