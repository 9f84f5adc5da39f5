package room_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/backend/remote"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/backendtest"
	"github.com/zkplayground/zkplayground/test/zktest"
	"github.com/zkplayground/zkplayground/web"
)

// connectUpTo opens sessions until it has that many or is refused.
func connectUpTo(b backend.Backend, sessions int) (opened int, err error) {
	for ; opened < sessions; opened++ {
		if _, err := b.Do(backend.Command{Kind: backend.Connect, Session: opened + 1, Timeout: 30_000}); err != nil {
			return opened, err
		}
	}
	return opened, nil
}

func TestOneVisitorCannotUseUpZooKeepersConnections(t *testing.T) {
	t.Parallel()
	ensemble := zktest.Start(t, zktest.Config{Lines: []string{"maxClientCnxns=60"}})
	fill := func(t *testing.T) (*school, backend.Backend) {
		t.Helper()
		s := serve(t, web.ServersConfig{Live: live.Config{Hosts: ensemble.Addr()}})
		greedy := backendtest.Visit(t, s.socket(liveBackend))
		opened, err := connectUpTo(greedy, 64)
		require.ErrorContains(t, err, "maxClientCnxns")
		require.Greater(t, opened, 50, "what nobody else needs may be used")
		return s, greedy
	}

	t.Run("another visitor at the same address gets their share", func(t *testing.T) {
		s, greedy := fill(t)
		_, err := connectUpTo(backendtest.Visit(t, s.socket(liveBackend)), 11)
		require.NoError(t, err)
		_, err = greedy.Snapshot()
		require.ErrorIs(t, err, backend.ErrLost)
		assert.ErrorContains(t, err, "ran out of connections")

		_, err = connectUpTo(backendtest.Visit(t, s.socket(liveBackend)), 64)
		assert.ErrorContains(t, err, "at most 11 sessions", "coming back does not take them again")
	})
	t.Run("a class opens its room, and comes before visitors who are within their share", func(t *testing.T) {
		s, _ := fill(t)
		teacher, code := class(t, s, liveBackend)
		for range 5 {
			_, err := connectUpTo(backendtest.Visit(t, s.socket(liveBackend)), 10)
			require.NoError(t, err)
		}
		var names []string
		for i := range 8 {
			names = append(names, fmt.Sprint("student", i))
			s.student(code, names[i], lock).run("leave")
		}
		teacher.untilQueue(names...)
	})
}

func TestVisitorsWhoFillTheServer(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{MaxVisitors: 3})
	for range 3 {
		backendtest.Visit(t, s.socket(serverBackend))
	}
	_, err := remote.Open(backendtest.Dial(t, s.socket(serverBackend)))
	require.ErrorContains(t, err, "is full")

	t.Run("do not keep out a class", func(t *testing.T) {
		teacher, code := class(t, s, serverBackend)
		s.student(code, "Ann", lock).run("leave")
		teacher.untilQueue("Ann")
	})
	t.Run("do not keep out another address", func(t *testing.T) {
		conn, response, err := websocket.DefaultDialer.Dial(s.socket(serverBackend), http.Header{"X-Forwarded-For": {"192.0.2.1"}})
		require.NoError(t, err)
		defer response.Body.Close()
		defer conn.Close()
		_, err = remote.Open(backendtest.Socket{Conn: conn})
		assert.NoError(t, err)
	})
}

func TestOneRoomCannotTakeEveryStudentsPlace(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{MaxVisitors: 3})
	_, large := s.teach(follow)
	_, small := s.teach(follow)
	var newest *page
	for _, name := range []string{"A", "B", "C"} {
		newest = s.dial(joining(large, name))
		newest.next("room")
	}
	s.dial(joining(small, "D")).next("room")
	assert.Equal(t, "full", newest.next("refused").Reason)
	assert.Equal(t, "full", s.dial(joining(small, "E")).next("refused").Reason, "two and one are as even as can be")
}

func TestTheSeatOfAStudentWhoLeftGoesToWhoeverNeedsIt(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	teacher, code := class(t, s, serverBackend)
	holder := s.student(code, "Holder", strings.Replace(lock, "4000", "40000", 1))
	holder.run("leave")
	var leaver *page
	for i := range 199 {
		leaver = s.dial(joining(code, fmt.Sprint("student", i)))
	}
	teacher.next("presence", func(m heard) bool { return m.Students == 200 })

	require.NoError(t, holder.conn.Close())
	teacher.next("presence", func(m heard) bool { return m.Students == 199 })
	assert.Equal(t, "seats", s.dial(joining(code, "Late")).next("refused").Reason, "a seat with a session may be in the middle of a reload")
	require.NoError(t, leaver.conn.Close())
	teacher.next("presence", func(m heard) bool { return m.Students == 198 })
	s.dial(joining(code, "Late")).next("room")
	teacher.untilQueue("Holder")
}

func TestMemory(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{MaxMemory: 40 << 20})

	t.Run("a request that would swell as it is decoded is refused, and the visit goes on", func(t *testing.T) {
		socket := backendtest.Dial(t, s.socket(serverBackend))
		b, err := remote.Open(socket)
		require.NoError(t, err)
		reply, err := socket.RoundTrip([]byte(`{"v":1,"method":"do","command":{"kind":"seed","request":{"op":14,"ops":[` + strings.Repeat("{},", 100_000) + `{}]}}}`))
		require.NoError(t, err)
		assert.Contains(t, string(reply), "proxy.memory")
		assert.NoError(t, b.Close())
	})

	t.Run("a visitor may use what is to spare, and gives it back to a class", func(t *testing.T) {
		greedy := backendtest.Visit(t, s.socket(serverBackend))
		var err error
		for i := 0; err == nil; i++ {
			create := backendtest.Create(fmt.Sprint("/", i), proto.Persistent)
			create.Data = make([]byte, 20_000)
			_, err = greedy.Do(backend.Command{Kind: backend.Seed, Request: create})
		}
		require.ErrorContains(t, err, "--max-memory")
		require.NotErrorIs(t, err, backend.ErrLost)

		teacher, code := class(t, s, serverBackend)
		s.student(code, "Ann", lock).run("leave")
		teacher.untilQueue("Ann")
		_, err = greedy.Snapshot()
		assert.ErrorContains(t, err, "gave way")
	})
}

func TestATicket(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	teacher, code := s.teach(handsOn(serverBackend))
	seat := s.socket("seat") + "?ticket=" + teacher.next("room").Room.Ticket

	t.Run("is good for one websocket at a time, a teacher's too", func(t *testing.T) {
		first := backendtest.Sit(t, seat)
		backendtest.Sit(t, seat)
		eventually(t, func() bool { _, err := first.Recall(""); return err != nil }, func() any { return "it is still open" })
	})
	t.Run("ends with a reset, so that a page which still has the old recipe cannot seed the new tree", func(t *testing.T) {
		ann := s.student(code, "Ann", lock)
		teacher.send(fields{"type": "reset"})
		teacher.next("room")
		_, err := remote.Open(backendtest.Dial(t, ann.setup.Socket))
		assert.ErrorContains(t, err, "no longer has a seat")
	})
}
