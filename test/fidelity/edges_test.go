package fidelity

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend/wire"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/wiretest"
	"github.com/zkplayground/zkplayground/test/zktest"
)

const (
	shortTick  = 200 * time.Millisecond
	shortSweep = 300 * time.Millisecond
	// longSession outlasts any stall of a busy machine.
	longSession = time.Minute
)

// notes are what a probe saw, in words that must be the same for both servers.
type notes []string

func (n *notes) add(values ...any) { *n = append(*n, strings.TrimSpace(fmt.Sprintln(values...))) }

type probe func(t *testing.T, addr string, seen *notes)

func compare(t *testing.T, realAddr, simulatedAddr string, run probe) {
	t.Helper()
	var want, got notes
	run(t, realAddr, &want)
	run(t, simulatedAddr, &got)
	require.NotEmpty(t, want)
	assert.Equal(t, want, got)
}

func TestEdges(t *testing.T) {
	zookeeper := zktest.Start(t, zktest.Config{
		Tick: shortTick, Lines: []string{fmt.Sprint("maxSessionTimeout=", longSession.Milliseconds())},
		Properties: []string{fmt.Sprint("znode.container.checkIntervalMs=", shortSweep.Milliseconds())},
	})
	// The simulator's longest timeout is twenty ticks, so only the timed probes get the short tick.
	steady, quick := simulator(t, wire.Config{}), simulator(t, wire.Config{Tick: shortTick, Sweep: shortSweep})
	for _, test := range []struct {
		name      string
		simulator *wire.Server
		run       probe
	}{
		{"four-letter words have the same shape and counts", steady, probeWords},
		{"handshakes are accepted and refused alike", steady, probeHandshakes},
		{"children are in the same order as their table grows", steady, probeChildOrder},
		{"bad frames get the same answer", steady, probeBadFrames},
		{"the frame limit is at the same byte", steady, probeFrameLimit},
		{"a session expires after its timeout and never before", quick, probeExpiry},
		{"containers and TTL nodes are reaped alike", quick, probeReaping},
	} {
		t.Run(test.name, func(t *testing.T) { compare(t, zookeeper.Addr(), test.simulator.Addr(), test.run) })
	}
}

func probeWords(t *testing.T, addr string, seen *notes) {
	c := wiretest.Open(t, addr, longSession)
	c.Must(t, wiretest.Create("/e", proto.Ephemeral))
	c.Must(t, proto.Request{Op: proto.OpGetChildren, Path: "/e", Watch: true})
	c.Must(t, proto.Request{Op: proto.OpGetData, Path: "/e", Watch: true})
	for _, question := range [][2]string{
		{"ruok", `.+`}, {"isro", `.+`}, {"wchs", `(?s).+`}, {"nope", `.*`},
		{"srvr", `(?m)^(Zxid|Mode|Node count).*|^[\w /]+:`},
		{"stat", `(?m)^(Zxid|Mode|Node count).*|^[\w /]+:|\[1\].*`},
		{"envi", `Environment:|zookeeper\.version=3\.`},
		{"cons", `\[1\].*sid=0x|lop=\w+|est=|to=|lcxid=\w+|lzxid=\w+|\w+lat=`},
		{"dump", `(?m)^\w.* dump:|Sessions with.*|\t/e`},
		{"mntr", `zk_server_state.*`}, {"mntr", `zk_znode_count.*`}, {"mntr", `zk_ephemerals_count.*`},
		{"mntr", `zk_watch_count.*`}, {"mntr", `zk_approximate_data_size.*`}, {"mntr", `zk_global_sessions.*`},
	} {
		seen.add(question[0], regexp.MustCompile(question[1]).FindAllString(wiretest.Ask(addr, question[0]), -1))
	}
	c.Must(t, proto.Request{Op: proto.OpCloseSession})
}

func probeHandshakes(t *testing.T, addr string, seen *notes) {
	try := func(what string, hello jute.ConnectRequest) *wiretest.Conn {
		c, err := wiretest.Dial(addr, hello)
		if err != nil {
			seen.add(what, "no reply")
			return nil
		}
		t.Cleanup(func() { _ = c.Close() })
		if s := c.Session; s.SessionID == 0 {
			seen.add(what, s, "hung up:", c.HungUp())
		} else {
			seen.add(what, s.Timeout, len(s.Password), s.HasReadOnly, s.ReadOnly, "same id:", s.SessionID == hello.SessionID)
		}
		return c
	}
	first := try("new", jute.ConnectRequest{Timeout: 30_000, HasReadOnly: true, ReadOnly: true})
	hello := first.Again()
	hello.Timeout = 35_000
	second := try("again", hello)
	seen.add("the first is evicted:", first.HungUp())
	wrong := hello
	wrong.Password = []byte("0123456789abcdef")
	try("wrong password", wrong)
	seen.add("the second is evicted:", second.HungUp())
	try("from the future", jute.ConnectRequest{Timeout: 30_000, LastZxid: 1 << 40})
	last := try("the session lives", hello)
	seen.add(last.Call(proto.Request{Op: proto.OpCloseSession}).Err, last.HungUp())
	try("closed", hello)
}

func probeChildOrder(t *testing.T, addr string, seen *notes) {
	c := wiretest.Open(t, addr, longSession)
	c.Must(t, wiretest.Create("/order", proto.Persistent))
	add := func(name string, mode proto.CreateMode) {
		c.Must(t, wiretest.Create("/order/"+name, mode))
		children := c.Must(t, proto.Request{Op: proto.OpGetChildren, Path: "/order"}).Children
		seen.add(len(children), crc32.ChecksumIEEE(fmt.Append(nil, children)))
	}
	add("one", proto.Persistent)
	add("two", proto.Persistent)
	add("three", proto.Persistent)
	sameHash := []string{"Aa", "BB", "C#"}
	for i := range 9 { // the ninth in a bucket makes a small table grow early
		add(sameHash[i/3]+sameHash[i%3], proto.Persistent)
	}
	for i := range 6 {
		c.Must(t, proto.Request{Op: proto.OpDelete, Path: "/order/" + sameHash[i/3] + sameHash[i%3]})
	}
	for range 200 {
		add("lock-", proto.PersistentSequential)
	}
}

func probeBadFrames(t *testing.T, addr string, seen *notes) {
	truncated := func(req proto.Request) []byte {
		frame := jute.AppendRequest(nil, 1, &req)
		return jute.AppendFrame(nil, frame[jute.LengthSize:len(frame)-1])
	}
	whole := func(req proto.Request) []byte { return jute.AppendRequest(nil, 1, &req) }
	for i, frame := range [][]byte{
		truncated(proto.Request{Op: proto.OpGetData, Path: "/"}),
		truncated(wiretest.Create("/never", proto.Persistent)),
		truncated(proto.Request{Op: proto.OpMulti}),
		whole(proto.Request{Op: 999}),
		whole(proto.Request{Op: proto.OpAuth, Scheme: "nonsense"}),
		whole(proto.Request{Op: proto.OpRemoveWatches, Path: "/", WatchType: 9}),
		whole(proto.Request{Op: proto.OpDelete, Path: "/"}),
		whole(wiretest.Create("/", proto.Persistent)),
		jute.AppendFrame(nil, []byte{1, 2, 3}),
		{0xff, 0xff, 0xff, 0xfe},
		{0x7f, 0xff, 0xff, 0xff},
	} {
		c := wiretest.Open(t, addr, longSession)
		before := c.Ping().Zxid
		reply := c.Exchange(proto.OpPing, frame)
		if reply.Err == proto.Unimplemented || reply.Err == proto.AuthFailed {
			// ZooKeeper replies before it queues the close, and would answer a ping in between.
			assert.True(t, c.HungUp(), "after frame %d", i)
		}
		seen.add(i, reply.Err, "zxid:", max(reply.Zxid-before, min(reply.Zxid, 0)), "then", c.Ping().Err)
	}
}

func probeFrameLimit(t *testing.T, addr string, seen *notes) {
	c := wiretest.Open(t, addr, longSession)
	c.Must(t, wiretest.Create("/big", proto.Ephemeral))
	room := proto.MaxFrame + jute.LengthSize - len(jute.AppendRequest(nil, 1, new(wiretest.Set("/big", nil))))
	seen.add("at the limit:", c.Call(wiretest.Set("/big", make([]byte, room))).Err)
	seen.add("a byte more:", c.Call(wiretest.Set("/big", make([]byte, room+1))).Err)
	c, err := wiretest.Dial(addr, c.Again())
	require.NoError(t, err)
	defer c.Close()
	seen.add("kept:", len(c.Must(t, proto.Request{Op: proto.OpGetData, Path: "/big"}).Data))
}

// awaitEvents pings until count events have come.
func awaitEvents(t *testing.T, c *wiretest.Conn, count int) (events []proto.Event) {
	t.Helper()
	for deadline := time.Now().Add(wiretest.Patience); len(events) < count; time.Sleep(5 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "only got %v", events)
		events = append(events, c.Must(t, proto.Request{Op: proto.OpPing}).Events...)
	}
	return events
}

func probeExpiry(t *testing.T, addr string, seen *notes) {
	const timeout, lateness = 1500 * time.Millisecond, 2 * time.Second // a tick, and a busy machine
	seen.add("least timeout:", wiretest.Open(t, addr, time.Millisecond).Session.Timeout)
	watcher, owner := wiretest.Open(t, addr, longSession), wiretest.Open(t, addr, timeout)
	watcher.Must(t, proto.Request{Op: proto.OpAddWatch, Path: "/mortal"})
	owner.Must(t, wiretest.Create("/mortal", proto.Ephemeral))
	time.Sleep(2 * shortTick)
	heard := time.Now()
	owner.Must(t, proto.Request{Op: proto.OpExists, Path: "/"})
	seen.add(awaitEvents(t, watcher, 2))
	took := time.Since(heard)
	seen.add("early:", took < timeout, "late:", took > timeout+lateness, "hung up:", owner.HungUp())
	again, err := wiretest.Dial(addr, owner.Again())
	require.NoError(t, err)
	defer again.Close()
	seen.add(again.Session)
}

func probeReaping(t *testing.T, addr string, seen *notes) {
	const ttl = time.Second
	c := wiretest.Open(t, addr, longSession)
	lease, parent := wiretest.Create("/r/outer/inner/lease", proto.PersistentWithTTL), wiretest.Create("/r/parent", proto.PersistentWithTTL)
	lease.TTL, parent.TTL = ttl.Milliseconds(), 1
	c.Must(t, proto.Request{Op: proto.OpAddWatch, Path: "/r", Recursive: true})
	made := time.Now()
	c.Must(t, proto.Request{Op: proto.OpMulti, Ops: []proto.Request{
		wiretest.Create("/r", proto.Persistent), wiretest.Create("/r/unused", proto.Container),
		wiretest.Create("/r/outer", proto.Container), wiretest.Create("/r/outer/inner", proto.Container), lease,
		parent, wiretest.Create("/r/parent/child", proto.Persistent),
	}})
	seen.add(awaitEvents(t, c, 3), "early:", time.Since(made) < ttl+shortSweep)
	seen.add(c.Must(t, proto.Request{Op: proto.OpGetChildren, Path: "/r"}).Children)
}
