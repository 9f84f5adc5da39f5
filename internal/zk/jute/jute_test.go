package jute_test

import (
	"bytes"
	"encoding/hex"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

var (
	stat = &proto.Stat{Czxid: 1, Mzxid: 2, Ctime: 3, Mtime: 4, Version: 5, Cversion: 6, Aversion: 7, EphemeralOwner: -8, DataLength: 9, NumChildren: 10, Pzxid: 11}

	requests = []proto.Request{
		{Op: proto.OpCreate, Path: "/节点", ACL: proto.OpenACL, Mode: proto.EphemeralSequential},
		{Op: proto.OpCreateTTL, Path: "/a", Data: []byte{}, ACL: proto.OpenACL, Mode: proto.PersistentWithTTL, TTL: 9},
		{Op: proto.OpGetData, Path: "/a", Watch: true},
		{Op: proto.OpSetACL, Path: "/a", ACL: proto.OpenACL, Version: 3},
		{Op: proto.OpSync, Path: "/a"},
		{Op: proto.OpRemoveWatches, Path: "/a", WatchType: proto.WatchAny},
		{Op: proto.OpAddWatch, Path: "/a", Recursive: true},
		{Op: proto.OpAuth, Scheme: "digest", Data: []byte("a:b")},
		{Op: proto.OpSetWatches, Watches: &proto.WatchSet{LastZxid: 5, Data: []string{"/a"}, Child: []string{"/b", "/c"}}},
		{Op: proto.OpSetWatches2, Watches: &proto.WatchSet{Exist: []string{"/a"}, Recursive: []string{"/b"}}},
		{Op: proto.OpMulti, Ops: []proto.Request{{Op: proto.OpCheck, Path: "/a", Version: 1}, {Op: proto.OpSetData, Path: "/a", Data: []byte("x")}}},
		{Op: proto.OpCloseSession},
	}

	responses = []proto.Response{
		{Op: proto.OpCreate2, Zxid: 7, Path: "/a", Stat: stat},
		{Op: proto.OpGetData, Stat: stat},
		{Op: proto.OpGetData, Data: []byte{}, Stat: stat},
		{Op: proto.OpGetData, Err: proto.NoNode},
		{Op: proto.OpGetACL, ACL: proto.OpenACL, Stat: stat},
		{Op: proto.OpGetChildren2, Children: []string{"a", "b"}, Stat: stat},
		{Op: proto.OpGetAllChildrenNumber, Count: 3},
		{Op: proto.OpWhoAmI, Identities: []proto.Identity{proto.Anyone}},
		{Op: proto.OpMulti, Results: []proto.Response{{Op: proto.OpCreate, Path: "/a"}, {Op: proto.OpError, Err: proto.BadVersion}}},
	}
)

func body(frame []byte) []byte { return frame[jute.LengthSize:] }

func unhex(t *testing.T, spaced string) []byte {
	t.Helper()
	decoded, err := hex.DecodeString(strings.ReplaceAll(spaced, " ", ""))
	require.NoError(t, err)
	return decoded
}

func TestEveryMessageComesBackWholeOrNotAtAll(t *testing.T) {
	for _, want := range requests {
		encoded := body(jute.AppendRequest(nil, 42, &want))
		var got proto.Request
		for cut := range encoded {
			_, err := jute.DecodeRequest(encoded[:cut], &got)
			require.ErrorIs(t, err, jute.ErrMalformed, "%s cut at %d", want.Op, cut)
		}
		xid, err := jute.DecodeRequest(encoded, &got)
		require.NoError(t, err)
		clear(encoded)
		assert.EqualValues(t, 42, xid)
		assert.Equal(t, want, got)
	}
	for _, want := range responses {
		encoded := body(jute.AppendResponse(nil, 42, &want))
		for cut := range encoded {
			_, err := jute.DecodeResponse(encoded[:cut], want.Op)
			require.ErrorIs(t, err, jute.ErrMalformed, "%s cut at %d", want.Op, cut)
		}
		got, err := jute.DecodeResponse(encoded, want.Op)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestTheBytesAreZooKeepers(t *testing.T) {
	assert.Equal(t, unhex(t, "0000000f 00000001 00000004 00000002 2f61 01"), jute.AppendRequest(nil, 1, &requests[2]))
	assert.Equal(t, unhex(t, "0000001e ffffffff ffffffffffffffff 00000000 00000002 00000003 00000002 2f61"),
		jute.AppendEvent(nil, -1, proto.Event{Type: proto.NodeDeleted, State: proto.SyncConnected, Path: "/a"}))

	withoutReadOnly := "00000000 0000000000000005 00000fa0 0000000000000000 00000001 07"
	hello, err := jute.DecodeConnectRequest(unhex(t, withoutReadOnly))
	require.NoError(t, err)
	assert.Equal(t, jute.ConnectRequest{LastZxid: 5, Timeout: 4000, Password: []byte{7}}, hello)
	hello.HasReadOnly, hello.ReadOnly = true, true
	assert.Equal(t, unhex(t, withoutReadOnly+"01"), body(jute.AppendConnectRequest(nil, hello)))
}

func TestReadFrame(t *testing.T) {
	t.Run("a frame at the limit arrives in any pieces, and one byte more is refused", func(t *testing.T) {
		want := bytes.Repeat([]byte("xyz"), proto.MaxFrame/3)
		got, err := jute.ReadFrame(iotest.HalfReader(bytes.NewReader(jute.AppendFrame(nil, want))), nil, proto.MaxFrame)
		require.NoError(t, err)
		assert.Equal(t, want, got)
		for _, length := range []string{"00100000", "ffffffff"} {
			_, err = jute.ReadFrame(bytes.NewReader(unhex(t, length)), nil, proto.MaxFrame)
			assert.ErrorIs(t, err, jute.ErrFrameLength)
		}
	})
	t.Run("no length field alone causes a large allocation", func(t *testing.T) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := jute.ReadFrame(bytes.NewReader(unhex(t, "000fffff")), nil, proto.MaxFrame)
		require.ErrorIs(t, err, io.ErrUnexpectedEOF)
		for _, claim := range []string{"00000005 00000000 7fffffff", "00000007 00000000 7fffffff", "00000065 0000000000000000 00ffffff"} {
			_, err = jute.DecodeRequest(unhex(t, "00000001"+claim), &proto.Request{})
			require.ErrorIs(t, err, jute.ErrMalformed)
		}
		runtime.ReadMemStats(&after)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(64<<10))
	})
}

// Whatever decodes must survive another round, and nothing may panic.

func FuzzRequest(f *testing.F) {
	for _, request := range requests {
		f.Add(body(jute.AppendRequest(nil, 1, &request)))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		_, _ = jute.DecodeConnectRequest(input)
		var first, second proto.Request
		if xid, err := jute.DecodeRequest(input, &first); err == nil {
			_, err = jute.DecodeRequest(body(jute.AppendRequest(nil, xid, &first)), &second)
			require.NoError(t, err)
			require.Equal(t, first, second)
		}
	})
}

func FuzzResponse(f *testing.F) {
	for _, response := range responses {
		f.Add(int32(response.Op), body(jute.AppendResponse(nil, 1, &response)))
	}
	f.Fuzz(func(t *testing.T, op int32, input []byte) {
		_, _ = jute.DecodeConnectResponse(input)
		_, _ = jute.DecodeEvent(input)
		if first, err := jute.DecodeResponse(input, proto.Op(op)); err == nil {
			second, err := jute.DecodeResponse(body(jute.AppendResponse(nil, 1, &first)), proto.Op(op))
			require.NoError(t, err)
			require.Equal(t, first, second)
		}
	})
}
