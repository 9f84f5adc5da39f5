package wire

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/wiretest"
)

// A scene is a program with an ephemeral node, and a guest with a session.
type scene struct {
	*testing.T
	server *Server
	guest  backend.Backend
	app    *wiretest.Conn
	appID  int64
}

func newScene(t *testing.T) *scene {
	t.Helper()
	s := &scene{T: t, server: listen(t, Config{ManualClock: true})}
	s.app = wiretest.Open(t, s.server.Addr(), timeout)
	s.app.Must(t, wiretest.Create("/app", proto.Ephemeral))
	s.guest, s.appID = s.server.Guest(), s.app.Session.SessionID
	s.do(backend.Command{Kind: backend.Connect, Session: 1, Name: "A", Timeout: 4000})
	return s
}

func (s *scene) do(command backend.Command) backend.Outcome {
	outcome, err := s.guest.Do(command)
	require.NoError(s, err)
	return outcome
}

func (s *scene) call(request proto.Request) backend.Outcome {
	return s.do(backend.Command{Kind: backend.Call, Session: 1, Request: request})
}

func (s *scene) poll() backend.Outcome { return s.do(backend.Command{Kind: backend.Poll}) }

func (s *scene) sessions() []proto.Session {
	snapshot, err := s.guest.Snapshot()
	require.NoError(s, err)
	return snapshot.Sessions
}

func story(outcome backend.Outcome) (lines []string) {
	for _, a := range outcome.Activity {
		if a.Event != nil {
			lines = append(lines, fmt.Sprint(a.Name, " ", *a.Event))
		} else {
			lines = append(lines, fmt.Sprintf("%s %s(%s%s) %s", a.Name, a.Request.Op, a.Request.Path, a.Request.Data, a.Response.Err))
		}
	}
	return lines
}

func TestGuest(t *testing.T) {
	t.Run("it shows a program's calls, watches and events, but not its pings or passwords", func(t *testing.T) {
		s := newScene(t)
		s.app.Ping()
		assert.False(t, s.poll().Changed)
		s.app.Must(t, proto.Request{Op: proto.OpAuth, Scheme: "digest", Data: []byte("ann:secret")})
		s.app.Call(proto.Request{Op: proto.OpExists, Path: "/x", Watch: true})
		assert.Equal(t, proto.Session{
			ID: s.appID, Name: "app-1", Timeout: 10_000, Left: 10_000, Member: 1, Watches: []proto.Watch{{Kind: proto.ExistWatch, Path: "/x"}},
		}, s.sessions()[0])
		assert.Equal(t, 1, s.sessions()[1].Key)

		outcome := s.call(wiretest.Create("/x", proto.Persistent))
		assert.True(t, outcome.Changed)
		assert.Equal(t, []string{"app-1 addAuthInfo() OK", "app-1 exists(/x) NoNode", "app-1 NodeCreated /x"}, story(outcome))
		assert.Len(t, s.app.Must(t, proto.Request{Op: proto.OpCloseSession}).Events, 1)
		assert.Equal(t, []string{"app-1 close() OK", "app-1 Closed"}, story(s.poll()))
	})

	t.Run("a program stays cut until it is revived or expires", func(t *testing.T) {
		s := newScene(t)
		cut := backend.Command{Kind: backend.Drop, Foreign: s.appID}
		assert.Equal(t, []string{"app-1 Disconnected"}, story(s.do(cut)))
		assert.True(t, s.app.HungUp())
		_, err := wiretest.Dial(s.server.Addr(), s.app.Again())
		require.Error(t, err)

		grantedID := func() int64 {
			again, err := wiretest.Dial(s.server.Addr(), s.app.Again())
			require.NoError(t, err)
			t.Cleanup(func() { _ = again.Close() })
			return again.Session.SessionID
		}
		s.do(backend.Command{Kind: backend.Revive, Foreign: s.appID})
		assert.Equal(t, s.appID, grantedID())
		s.do(cut)
		s.server.Advance(time.Minute)
		assert.Equal(t, []string{"app-1 Expired"}, story(s.poll()))
		assert.Zero(t, grantedID())
	})

	t.Run("expiring a program fires the guest's watch", func(t *testing.T) {
		s := newScene(t)
		s.call(proto.Request{Op: proto.OpExists, Path: "/app", Watch: true})
		outcome := s.do(backend.Command{Kind: backend.Expire, Foreign: s.appID})
		assert.Equal(t, []backend.Notice{{Session: 1, Event: proto.Event{Type: proto.NodeDeleted, State: proto.SyncConnected, Path: "/app"}}}, outcome.Notices)
		assert.Empty(t, outcome.Expired)
		assert.True(t, s.app.HungUp())
	})

	t.Run("its own dropped session expires on the server's clock", func(t *testing.T) {
		s := newScene(t)
		s.do(backend.Command{Kind: backend.Drop, Session: 1})
		_, err := s.guest.Do(backend.Command{Kind: backend.Advance, Millis: 60_000})
		assert.ErrorContains(t, err, "clock cannot be moved")
		s.server.Advance(time.Minute)
		assert.Equal(t, []int{1}, s.poll().Expired)
		assert.Equal(t, proto.Expired, s.do(backend.Command{Kind: backend.Connect, Session: 1}).State)
	})

	t.Run("another guest sees it by name, and sees it leave", func(t *testing.T) {
		s := newScene(t)
		first := s.guest
		s.call(wiretest.Create("/mine", proto.Ephemeral))
		s.guest = s.server.Guest()
		assert.Equal(t, "A", s.sessions()[1].Name)
		require.NoError(t, first.Close())
		assert.Equal(t, []string{"A Closed"}, story(s.poll()))
		assert.Equal(t, proto.NoNode, s.app.Call(proto.Request{Op: proto.OpExists, Path: "/mine"}).Err)
		_, err := first.Snapshot()
		assert.ErrorIs(t, err, backend.ErrLost)
	})

	t.Run("a seed cannot get past an ACL", func(t *testing.T) {
		s := newScene(t)
		assert.Equal(t, proto.NoAuth, s.do(backend.Command{Kind: backend.Seed, Request: wiretest.Set("/zookeeper/config", nil)}).Response.Err)
	})

	t.Run("a guest who does not ask keeps only so much", func(t *testing.T) {
		s := newScene(t)
		s.call(proto.Request{Op: proto.OpAddWatch, Path: "/app"})
		burst := proto.Request{Op: proto.OpMulti}
		for range 30 {
			burst.Ops = append(burst.Ops, wiretest.Set("/app", nil))
		}
		for range maxNotices/30 + 10 {
			s.app.Must(t, burst)
		}
		outcome := s.poll()
		assert.Len(t, outcome.Activity, backlogSize/leastWeight)
		assert.Len(t, outcome.Notices, maxNotices+1)
		assert.True(t, outcome.Notices[maxNotices].Dropped)
	})
}
