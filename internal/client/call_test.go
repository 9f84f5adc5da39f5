package client_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

func TestACallIsSentThenServedThenDelivered(t *testing.T) {
	r, h := oneHandle(t)
	h.Send(async(write))
	assert.EqualValues(t, 0, r.version())
	r.serve(h)
	assert.EqualValues(t, 1, r.version())
	assert.Empty(t, heard(h))
	r.deliver(h)
	assert.Equal(t, "setData OK", heard(h))
}

func TestABlockingCallTakesEarlierOnesAlong(t *testing.T) {
	r, h := oneHandle(t)
	h.Send(async(write))
	second := write
	second.Version = 1
	assert.Equal(t, proto.OK, r.call(h, second, 0))
	assert.Equal(t, "setData OK", heard(h))
}

func TestAnEventWaitsBehindTheReplyThatSetsItsWatch(t *testing.T) {
	r, h := oneHandle(t)
	h.Send(&client.Call{Request: watching(proto.OpGetData, "/x"), Watcher: watcher, Callback: callback})
	r.serve(h)
	r.change(write)
	assert.Empty(t, heard(h))
	r.deliver(h)
	assert.Equal(t, "getData OK, 2:NodeDataChanged /x", heard(h))
}

func TestAnEventComesBeforeTheReplyOfItsOwnWrite(t *testing.T) {
	r, h := oneHandle(t)
	r.call(h, watching(proto.OpExists, "/x"), watcher)
	h.Send(async(write))
	r.deliver(h)
	assert.Equal(t, "2:NodeDataChanged /x, setData OK", heard(h))
}

func TestAConnectionCanEndBetweenAnEventAndItsReply(t *testing.T) {
	r, h := oneHandle(t)
	r.call(h, watching(proto.OpExists, "/x"), watcher)
	h.Send(async(write))
	r.serve(h)
	require.True(t, h.EventAhead())
	r.Notify(h)
	assert.False(t, h.EventAhead())
	r.must(r.Cut(h))
	assert.Equal(t, "2:NodeDataChanged /x, setData ConnectionLoss, Disconnected", heard(h))
}

func TestALossFailsEveryOpenCallBeforeDisconnected(t *testing.T) {
	for loss, version := range map[backend.Loss]int32{backend.LoseRequest: 1, backend.LoseReply: 2} {
		r, h := oneHandle(t)
		h.Send(async(write))
		r.serve(h)
		h.Send(async(write))
		h.Send(async(write))
		r.must(r.Serve(h, &loss))
		assert.Equal(t, "setData ConnectionLoss, setData ConnectionLoss, setData ConnectionLoss, Disconnected, SyncConnected", heard(h))
		assert.Equal(t, version, r.version())
		assert.Empty(t, loss, "it is used up")
	}
}

func TestAReplyPastJavasLimitEndsTheConnection(t *testing.T) {
	r, h := oneHandle(t)
	large := write
	large.Data = make([]byte, proto.MaxFrame-50)
	r.change(large)
	assert.Equal(t, proto.ConnectionLoss, r.call(h, proto.Request{Op: proto.OpGetData, Path: "/x"}, 0))
	assert.Equal(t, "Disconnected, SyncConnected", heard(h))
}

func TestCloseComesAfterEarlierCalls(t *testing.T) {
	r, h := oneHandle(t)
	h.Send(async(write))
	r.must(r.Close(h))
	assert.Equal(t, "setData OK, Closed", heard(h))
	assert.False(t, h.HasSession())
	assert.Equal(t, proto.SessionExpired, r.call(h, write, 0))
}

func TestCloseWithoutAConnectionLeavesTheSession(t *testing.T) {
	r, h := oneHandle(t)
	r.must(r.Cut(h))
	r.must(r.Close(h))
	assert.Equal(t, "Disconnected, Closed", heard(h))
	assert.True(t, h.HasSession())
	r.wait(2 * timeout)
	assert.False(t, h.HasSession())
}

// refusing is a backend with a limit, as a live one has.
type refusing struct {
	backend.Backend
	op proto.Op
}

var errLimit = errors.New("past a limit")

func (b refusing) Do(command backend.Command) (backend.Outcome, error) {
	if command.Kind == backend.Call && command.Request.Op == b.op {
		return backend.Outcome{}, errLimit
	}
	return b.Backend.Do(command)
}

func TestARefusedCallWasNeverMade(t *testing.T) {
	r, h := oneHandle(t)
	r.Backend = refusing{r.Backend, proto.OpSetData}
	_, err := r.Call(h, write, 0)
	require.ErrorIs(t, err, errLimit)
	require.NotErrorIs(t, err, backend.ErrLost)
	assert.Empty(t, h.Calls())
}
