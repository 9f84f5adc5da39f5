package room_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/remote"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/backendtest"
	"github.com/zkplayground/zkplayground/web"
	"github.com/zkplayground/zkplayground/web/internal/room"
)

func TestWhoIsLetIn(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	_, code := s.teach(handsOn(serverBackend))
	s.dial(joining(code, "Ann")).next("room")

	for name, c := range map[string]struct {
		hello         fields
		reason, words string
	}{
		"opening without the secret":       {fields{"type": "teach", "plan": follow}, "secret", "not the teacher's secret"},
		"teaching with a wrong secret":     {fields{"type": "teach", "code": code, "secret": secret + "x"}, "secret", "secret"},
		"listing with the code as secret":  {fields{"type": "list", "secret": code, "lang": "zh"}, "secret", "教师密钥"},
		"a control as the first message":   {fields{"type": "end", "code": code, "secret": secret}, "garbled", "Reload"},
		"an ensemble that is not on offer": {fields{"type": "teach", "secret": secret, "plan": handsOn("live")}, "plan", "does not offer"},
		"an unknown code":                  {joining("XXXXXX", "Bo"), "no-room", "XXXXXX"},
		"no token":                         {fields{"type": "join", "code": code, "name": "Bo"}, "garbled", "Reload"},
		"no name":                          {joining(code, "  "), "name", "Give a name"},
		"a name with a slash":              {joining(code, "a/b"), "name", "without /"},
		"a long name":                      {joining(code, strings.Repeat("长", 21)), "name", "at most 20"},
		"a name that is taken":             {joining(code, "ANN"), "name", "already in the room"},
		"the teacher's name":               {joining(code, "Teacher"), "name", "kept for the teacher"},
	} {
		t.Run(name+" is refused", func(t *testing.T) {
			p := s.dial(c.hello)
			refusal := p.next("refused")
			assert.Equal(t, c.reason, refusal.Reason)
			assert.Contains(t, refusal.Message, c.words)
			p.next("closed")
		})
	}

	t.Run("the secret works in any letter case, and lists the rooms", func(t *testing.T) {
		rooms := s.dial(fields{"type": "list", "secret": " TEST ONLY SECRET\n"}).next("rooms").Rooms
		require.Len(t, rooms, 1)
		assert.Equal(t, code, rooms[0].Code)
	})

	t.Run("a foreign Origin is refused on every websocket", func(t *testing.T) {
		for _, name := range []string{"room", "seat", serverBackend} {
			for origin, status := range map[string]int{"https://elsewhere.example": http.StatusForbidden, s.url: http.StatusSwitchingProtocols} {
				conn, response, _ := websocket.DefaultDialer.Dial(s.socket(name), http.Header{"Origin": {origin}})
				require.NoError(t, response.Body.Close())
				if assert.Equal(t, status, response.StatusCode, name); conn != nil {
					_ = conn.Close()
				}
			}
		}
	})
}

func TestAStudentHasNoneOfTheTeachersControls(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	teacher, code := class(t, s, serverBackend)
	ann := s.student(code, "Ann", lock)
	ann.run("leave")
	bo := s.dial(joining(code, "Bo"))
	ticket := bo.next("room").Room.Ticket

	for _, control := range []string{"cut", "heal", "expire", "remove", "reset", "end", "place", "ask", "reveal", "dismiss", "teach"} {
		bo.send(fields{"type": control, "name": "Ann"})
		assert.Contains(t, bo.next("problem").Message, "Only a room's teacher", control)
	}

	seat := backendtest.Sit(t, s.socket("seat")+"?ticket="+ticket)
	do := func(command backend.Command) error {
		_, err := seat.Do(command)
		return err
	}
	_, err := seat.Recall("")
	require.NoError(t, err)
	require.NoError(t, do(backend.Command{Kind: backend.Connect, Session: 1, Name: "Ann", Timeout: 30_000}))
	snapshot, err := seat.Snapshot()
	require.NoError(t, err)
	for _, kind := range []backend.Kind{backend.Drop, backend.Expire} {
		assert.ErrorContains(t, do(backend.Command{Kind: kind, Foreign: snapshot.Sessions[0].ID}), "Only a room's teacher")
	}
	assert.ErrorContains(t, do(backend.Command{Kind: backend.Seed, Request: proto.Request{Op: proto.OpDelete, Path: "/lock"}}), "Only a room's teacher")
	require.NoError(t, do(backend.Command{Kind: backend.Seed, Request: backendtest.Create("/late", proto.Persistent)}))

	teacher.untilConnection("Bo", "Connected") // and not under Ann's name
	assert.Equal(t, "[lock, zookeeper]\n", teacher.shell("ls /"))
	assert.Equal(t, []string{"Ann"}, teacher.queue())
	assert.Equal(t, "Connected", teacher.card("Ann").Connection)
	ann.untilConnection("Bo", "Connected")
	assert.Empty(t, ann.card("Bo").Controls)
	assert.NotEmpty(t, teacher.card("Bo").Controls)

	teacher.send(fields{"type": "remove", "name": "Bo"})
	bo.next("refused")
	for _, stale := range []string{ticket, "", code} {
		_, err := remote.Open(backendtest.Dial(t, s.socket("seat")+"?ticket="+stale))
		assert.ErrorContains(t, err, "no longer has a seat")
	}
}

func TestRoomsAndSandboxesCannotSeeEachOther(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	first, firstCode := class(t, s, serverBackend)
	second, _ := class(t, s, serverBackend)
	ann := s.student(firstCode, "Ann", lock)
	ann.shell("create /ours")

	assert.Equal(t, "[lock, zookeeper]\n", second.shell("ls /"))
	assert.Contains(t, second.shell("ls /.."), "relative paths not allowed")
	assert.Len(t, second.frame.Clients, 1, "only its own shell")
	second.send(fields{"type": "expire", "name": "Ann"})
	assert.Contains(t, second.next("problem").Message, "Nobody in the room")
	snapshot, err := backendtest.Visit(t, s.socket(serverBackend)).Snapshot()
	require.NoError(t, err)
	assert.Empty(t, snapshot.Sessions)
	assert.Len(t, snapshot.Nodes, 4, "the root and ZooKeeper's own")
	assert.Contains(t, first.shell("ls /"), "ours")
}

func TestLimits(t *testing.T) {
	t.Parallel()
	t.Run("a full server names its limits, until there is room", func(t *testing.T) {
		s := serve(t, web.ServersConfig{MaxVisitors: 1, Rooms: room.Config{MaxRooms: 1}})
		teacher, code := s.teach(follow)
		assert.Contains(t, s.dial(fields{"type": "teach", "secret": secret, "plan": follow}).next("refused").Message, "--max-rooms")
		s.dial(joining(code, "Ann")).next("room")
		assert.Contains(t, s.dial(joining(code, "Bo")).next("refused").Message, "--max-visitors")
		ann := s.dial(joining(code, "Ann"))
		ann.next("room")
		teacher.send(fields{"type": "end"})
		assert.Equal(t, "ended", ann.next("refused").Reason)
		s.teach(follow)
	})

	t.Run("a long message ends a student's websocket", func(t *testing.T) {
		s := serve(t, web.ServersConfig{})
		_, code := s.teach(follow)
		ann := s.dial(joining(code, "Ann"))
		ann.send(fields{"type": "vote", "option": strings.Repeat("x", 3000)})
		ann.next("closed")
	})

	t.Run("a compressed message is measured after inflating", func(t *testing.T) {
		conn, response, err := (&websocket.Dialer{EnableCompression: true}).Dial(serve(t, web.ServersConfig{}).socket("seat"), nil)
		require.NoError(t, err)
		defer response.Body.Close()
		defer conn.Close()
		_, err = backendtest.Socket{Conn: conn}.RoundTrip([]byte(`{"v":1,"method":"open"}` + strings.Repeat(" ", 50_000)))
		assert.Error(t, err)
	})

	t.Run("a student has an allowance of data, which a reload does not renew", func(t *testing.T) {
		s := serve(t, web.ServersConfig{})
		_, code := s.teach(handsOn(serverBackend))
		const hoarder = `client("A", lambda zk: [zk.create("/n", "x" * 150000, mode=PERSISTENT_SEQUENTIAL) for _ in range(2)])`
		bo := s.student(code, "Bo", hoarder)
		require.Nil(t, bo.step().Problem)
		for range 2 {
			assert.Contains(t, bo.step().Problem.Message, "at most 100 nodes and 256 KiB")
			bo = bo.reload(code)
		}
	})

	t.Run("a room is kept while anyone is in it, and reaped when idle", func(t *testing.T) {
		const idle = 300 * time.Millisecond
		s := serve(t, web.ServersConfig{Rooms: room.Config{Idle: idle}})
		teacher, code := class(t, s, serverBackend)
		ann := s.student(code, "Ann", lock)
		teacher.untilConnection("Ann", "Connected")
		require.NoError(t, ann.conn.Close())
		teacher.untilConnection("Ann", "")
		isOpen := func() bool { _, open := s.plan(code); return open }
		assert.True(t, isOpen())
		require.NoError(t, teacher.conn.Close())
		eventually(t, func() bool { return !isOpen() }, func() any { return "the room is still open" })
	})
}
