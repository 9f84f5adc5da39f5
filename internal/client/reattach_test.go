package client_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

func (r *rig) reattach(id int64, password []byte) *client.Handle {
	h := r.Open(client.Options{Timeout: timeout, Default: defaultWatcher, Reattach: id, Password: password})
	r.must(r.Start(h))
	return h
}

func TestASessionOutlivesItsProcessInAnotherHandle(t *testing.T) {
	r, old := oneHandle(t)
	r.call(old, create("/mine", proto.Ephemeral), 0)
	r.must(r.Kill(old))
	h := r.reattach(old.SessionID, client.Password(old.SessionID))
	r.wait(10 * timeout)
	assert.Equal(t, old.SessionID, h.SessionID)
	assert.False(t, old.HasSession())
	assert.Equal(t, proto.OK, r.call(h, watching(proto.OpExists, "/mine"), watcher))

	r.change(proto.Request{Op: proto.OpDelete, Path: "/mine", Version: proto.AnyVersion})
	r.do(backend.Command{Kind: backend.Expire, Session: h.Session})
	assert.Equal(t, "SyncConnected, 2:NodeDeleted /mine, Disconnected, Expired", heard(h))
}

func TestClosingATakenSessionExpiresItsFirstHandle(t *testing.T) {
	r, old := oneHandle(t)
	h := r.reattach(old.SessionID, client.Password(old.SessionID))
	assert.Equal(t, "Disconnected", heard(old))
	r.must(r.Close(h))
	assert.Equal(t, "Expired", heard(old))
	assert.Zero(t, old.Granted)
}

func TestTwoHandlesTakeASessionFromEachOther(t *testing.T) {
	r, old := oneHandle(t)
	h := r.reattach(old.SessionID, client.Password(old.SessionID))
	assert.Equal(t, proto.OK, r.call(old, write, 0))
	assert.Equal(t, "Disconnected, SyncConnected", heard(old))
	assert.Equal(t, "SyncConnected, Disconnected", heard(h))
	r.wait(2000)
	assert.Equal(t, "Disconnected", heard(old))
	assert.Equal(t, "SyncConnected", heard(h))
}

func TestAWrongIDOrPasswordIsExpired(t *testing.T) {
	r, old := oneHandle(t)
	assert.Equal(t, "Expired", heard(r.reattach(1, client.Password(1))))
	assert.Empty(t, heard(old))
	assert.Equal(t, "Expired", heard(r.reattach(old.SessionID, make([]byte, 16))))
	assert.Equal(t, "Disconnected, SyncConnected", heard(old))
}

func TestRemovingOneWatcher(t *testing.T) {
	r, h := oneHandle(t)
	r.call(h, watching(proto.OpGetData, "/x"), watcher)
	r.call(h, watching(proto.OpGetData, "/x"), otherWatcher)
	remove := proto.Request{Op: proto.OpCheckWatches, Path: "/x", WatchType: proto.WatchData}
	assert.Equal(t, proto.OK, r.call(h, remove, watcher))
	assert.Equal(t, proto.NoWatcher, r.call(h, remove, watcher))
	r.change(write)
	assert.Equal(t, "2:DataWatchRemoved /x, 3:NodeDataChanged /x", heard(h))
}

func TestRemovingWatchesWithoutAConnection(t *testing.T) {
	r, h := oneHandle(t)
	r.call(h, watching(proto.OpGetData, "/x"), defaultWatcher)
	r.must(r.Cut(h))
	remove := proto.Request{Op: proto.OpRemoveWatches, Path: "/x", WatchType: proto.WatchAny}
	assert.Equal(t, proto.ConnectionLoss, r.call(h, remove, 0))
	response, err := r.Complete(h, &client.Call{Request: remove, Local: true}, new(backend.Loss))
	r.must(err)
	assert.Equal(t, proto.OK, response.Err)
	assert.Equal(t, "Disconnected, DataWatchRemoved /x", heard(h))
	assert.Equal(t, proto.NoWatcher, r.call(h, remove, 0))
}
