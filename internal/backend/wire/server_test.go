package wire

import (
	"bytes"
	"fmt"
	"net"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/wiretest"
)

const timeout = 10 * time.Second

func listen(tb testing.TB, config Config) *Server {
	tb.Helper()
	server, err := Listen(config)
	require.NoError(tb, err)
	tb.Cleanup(func() { _ = server.Close() })
	return server
}

func TestListen(t *testing.T) {
	t.Run("members take consecutive ports, and a busy one frees the others", func(t *testing.T) {
		var server *Server
		port := 0
		for attempt := 0; server == nil; attempt++ {
			require.Less(t, attempt, 100)
			port = 12000 + 37*attempt
			server, _ = Listen(Config{Addr: fmt.Sprint("127.0.0.1:", port), Members: 3})
		}
		assert.Equal(t, fmt.Sprintf("127.0.0.1:%d,127.0.0.1:%d,127.0.0.1:%d", port, port+1, port+2), server.Addr())
		require.NoError(t, server.Close())

		busy := listen(t, Config{Addr: server.Addrs()[1]})
		_, err := Listen(Config{Addr: server.Addrs()[0], Members: 2})
		assert.ErrorContains(t, err, "cannot listen on "+busy.Addr())
		listen(t, Config{Addr: server.Addrs()[0]})
	})

	for message, config := range map[string]Config{
		"1 to 7 members, not 8": {Members: 8}, "between 1ms and 24h": {Tick: time.Microsecond},
		`"2181" is not an address`: {Addr: "2181"}, `"127.0.0.1:70000" is not an address`: {Addr: "127.0.0.1:70000"},
	} {
		t.Run("it says "+message, func(t *testing.T) {
			_, err := Listen(config)
			assert.ErrorContains(t, err, message)
		})
	}
}

func TestClock(t *testing.T) {
	for _, manual := range []bool{true, false} {
		t.Run("Advance expires only the disconnected, with ManualClock "+strconv.FormatBool(manual), func(t *testing.T) {
			server := listen(t, Config{ManualClock: manual})
			stays, goes := wiretest.Open(t, server.Addr(), time.Minute), wiretest.Open(t, server.Addr(), time.Minute)
			stays.Must(t, wiretest.Create("/stays", proto.Ephemeral))
			goes.Must(t, wiretest.Create("/goes", proto.Ephemeral))
			require.NoError(t, server.Cut(goes.Session.SessionID))
			server.Advance(time.Hour)
			assert.ElementsMatch(t, []string{"stays", "zookeeper"}, stays.Must(t, proto.Request{Op: proto.OpGetChildren, Path: "/"}).Children)
			assert.ErrorContains(t, server.Heal(goes.Session.SessionID), "already ended")
		})
	}
}

func TestReadOnlyMemberServesOnlyThoseWhoAsk(t *testing.T) {
	server := listen(t, Config{Members: 2, ReadOnly: true})
	addr := server.Addrs()[0]
	require.NoError(t, server.StopMember(2))
	assert.Equal(t, []string{"ro", ""}, []string{wiretest.Ask(addr, "isro"), wiretest.Ask(server.Addrs()[1], "ruok")})
	_, err := wiretest.Dial(addr, jute.ConnectRequest{})
	require.Error(t, err)

	c, err := wiretest.Dial(addr, jute.ConnectRequest{HasReadOnly: true, ReadOnly: true})
	require.NoError(t, err)
	defer c.Close()
	assert.True(t, c.Session.ReadOnly)
	c.Must(t, proto.Request{Op: proto.OpGetData, Path: "/"})
	assert.Equal(t, proto.NotReadOnly, c.Call(wiretest.Set("/", nil)).Err)
	require.NoError(t, server.StartMember(2))
	assert.True(t, c.HungUp())
}

func allocatedDuring(action func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	action()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestBadClientsHarmOnlyThemselves(t *testing.T) {
	server := listen(t, Config{ManualClock: true})
	good := wiretest.Open(t, server.Addr(), timeout)
	good.Must(t, wiretest.Create("/big", proto.Persistent))
	good.Must(t, wiretest.Set("/big", make([]byte, 1_000_000)))
	getBig := proto.Request{Op: proto.OpGetData, Path: "/big"}

	t.Run("a length field allocates nothing", func(t *testing.T) {
		assert.Less(t, allocatedDuring(func() {
			for _, opening := range []string{"\x00\x0f\xff\xffabc", "\x7f\xff\xff\xff", "GET / HTTP/1.1\r\n\r\n", "\x00\x00\x00\x00", "r"} {
				socket, err := net.Dial("tcp", server.Addr())
				require.NoError(t, err)
				_, _ = socket.Write([]byte(opening))
				_ = socket.(*net.TCPConn).CloseWrite()
				count, _ := socket.Read(make([]byte, 1))
				assert.Zero(t, count)
				_ = socket.Close()
			}
		}), uint64(proto.MaxFrame/2))
	})

	t.Run("a client that never reads its replies stops being served", func(t *testing.T) {
		deaf := wiretest.Open(t, server.Addr(), timeout)
		assert.Less(t, allocatedDuring(func() {
			_, err := deaf.Write(bytes.Repeat(jute.AppendRequest(nil, 1, &getBig), 1000))
			require.NoError(t, err)
			for range 200 {
				good.Must(t, wiretest.Set("/", nil))
			}
		}), uint64(100<<20), "the replies would come to 1,000 MB")
	})

	t.Run("a client that never reads its events is dropped", func(t *testing.T) {
		deaf := wiretest.Open(t, server.Addr(), timeout)
		path := "/" + string(bytes.Repeat([]byte("x"), 500_000))
		deaf.Must(t, proto.Request{Op: proto.OpAddWatch, Path: path})
		good.Must(t, wiretest.Create(path, proto.Persistent))
		for range 200 {
			good.Must(t, wiretest.Set(path, nil))
		}
		assert.True(t, deaf.HungUp())
	})

	t.Run("a small request for an enormous reply is dropped", func(t *testing.T) {
		greedy := proto.Request{Op: proto.OpMultiRead, Ops: slices.Repeat([]proto.Request{getBig}, 10_000)}
		assert.Equal(t, proto.ConnectionLoss, wiretest.Open(t, server.Addr(), timeout).Call(greedy).Err)
	})

	assert.Len(t, good.Must(t, getBig).Data, 1_000_000)
}

func TestPipelinedRequestsAreAnsweredInOrder(t *testing.T) {
	const count = 5000
	c := wiretest.Open(t, listen(t, Config{ManualClock: true}).Addr(), timeout)
	var burst []byte
	for xid := range int32(count) {
		burst = jute.AppendRequest(burst, xid, new(wiretest.Set("/", make([]byte, xid%100))))
	}
	go func() { _, _ = c.Write(burst) }()
	for xid := range int32(count) {
		frame, err := jute.ReadFrame(c.In, nil, proto.MaxFrame)
		require.NoError(t, err)
		header, _ := jute.DecodeReplyHeader(frame)
		require.Equal(t, jute.ReplyHeader{Xid: xid, Zxid: int64(xid) + 2}, header)
	}
}

// FuzzRequest sends any bytes as a request, twice, to a tree with one node of each kind.
func FuzzRequest(f *testing.F) {
	for _, req := range []proto.Request{
		wiretest.Create("/a/", proto.EphemeralSequential), wiretest.Set("", nil), {Op: proto.OpDelete},
		{Op: proto.OpMulti, Ops: []proto.Request{wiretest.Create("/m", proto.Container), {Op: proto.OpDelete, Path: "/1"}}},
		{Op: proto.OpMulti, Ops: []proto.Request{{Op: proto.OpGetData}}},
		{Op: proto.OpMultiRead, Ops: []proto.Request{{Op: proto.OpCheck}}},
		{Op: proto.OpSetWatches2, Watches: &proto.WatchSet{Data: []string{""}, Recursive: []string{"x"}}},
		{Op: proto.OpSetACL, Path: "/0", ACL: []proto.ACL{{Identity: proto.Identity{Scheme: "ip", ID: "1.2.3.4/0"}}}},
		{Op: proto.OpGetAllChildrenNumber}, {Op: proto.OpCloseSession}, {Op: proto.OpAuth, Scheme: "digest"},
	} {
		f.Add(jute.AppendRequest(nil, 1, &req)[jute.LengthSize:])
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		server := listen(t, Config{ManualClock: true})
		guest := server.Guest()
		good, bad := wiretest.Open(t, server.Addr(), timeout), wiretest.Open(t, server.Addr(), timeout)
		for mode := range proto.PersistentWithTTL {
			bad.Must(t, wiretest.Create(fmt.Sprint("/", int(mode)), mode))
		}
		_, _ = bad.Write(bytes.Repeat(jute.AppendFrame(nil, body), 2))
		_ = bad.Conn.(*net.TCPConn).CloseWrite()
		require.True(t, bad.HungUp())
		_ = server.Cut(bad.Session.SessionID)
		server.Advance(time.Hour)
		good.Must(t, proto.Request{Op: proto.OpExists, Path: "/"})
		_, err := guest.Snapshot()
		require.NoError(t, err)
	})
}
