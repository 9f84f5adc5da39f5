package zabtest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/go-zookeeper/zk"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/zk/zab"
	"github.com/zkplayground/zkplayground/test/zktest"
)

// patience is long because tests run on busy machines.
const patience = 2 * time.Minute

// servers is a real ensemble, whose servers reach each other only through relays.
type servers struct {
	*relays
	t        *testing.T
	jvms     *zktest.Ensemble
	sessions map[int]*zk.Conn
	writes   map[string]chan error
}

func newServers(t *testing.T, e experiment) *servers {
	limit := "600"
	if e.impatient {
		limit = "10"
	}
	r := newRelays(t, e.servers)
	return &servers{relays: r, t: t, sessions: map[int]*zk.Conn{}, writes: map[string]chan error{}, jvms: zktest.Start(t, zktest.Config{
		Members: e.servers, Tick: zab.TickTime * time.Millisecond, Classpath: zktest.Newer(t),
		// No session may expire, since that takes a zxid.
		Lines: []string{"syncLimit=" + limit, "initLimit=" + limit, "maxSessionTimeout=3600000", "preAllocSize=64"},
		// The model has one window. ZooKeeper would reach further back, through the log on its disk.
		Properties: []string{"zookeeper.snapshotSizeFactor=-1"},
		Peers:      func(id int) []string { return r.config(id, e.observers) },
	})}
}

func (s *servers) await(what string, done func() bool) {
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		require.True(s.t, time.Now().Before(deadline), "waited in vain for %s", what)
	}
}

func (s *servers) pause(d time.Duration) { time.Sleep(d) }

func (s *servers) start(id int) {
	s.locked(func() { s.running |= zab.SetOf(id) })
	require.NoError(s.t, s.jvms.Restart(id))
}

func (s *servers) stop(id int) {
	s.jvms.Kill(id)
	s.sever(id)
}

func (s *servers) awaitHeld(from, to int) {
	s.await("a packet to hold", func() bool { return s.gate(from, to).holding })
}

func (s *servers) release(from, to int) {
	s.hold(0, from, to)
	s.await("the packet to go on", func() bool { return !s.gate(from, to).holding })
}

func (s *servers) open(id int) {
	conn, events, err := zk.Connect(s.jvms.Addrs()[id-1:id], time.Hour, zk.WithLogger(log.New(io.Discard, "", 0)))
	require.NoError(s.t, err)
	s.t.Cleanup(func() { go conn.Close() }) // it waits a second for a server that is gone
	s.sessions[id] = conn
	go func() {
		for range events { //nolint:revive // they must be taken
		}
	}()
	s.await("a session", func() bool { return conn.State() == zk.StateHasSession })
}

// pathOf can be told from all else in a log file.
func pathOf(name string) string { return "/write-" + name + "." }

func (s *servers) write(id int, name string) {
	conn, done := s.sessions[id], make(chan error, 1)
	s.writes[name] = done
	go func() {
		_, err := conn.Create(pathOf(name), nil, 0, zk.WorldACL(zk.PermAll))
		done <- err
	}()
}

func (s *servers) outcome(name string) zab.Outcome {
	s.await("the outcome of "+name, func() bool { return len(s.writes[name]) > 0 })
	err := <-s.writes[name]
	if errors.Is(err, zk.ErrConnectionClosed) {
		return zab.ConnectionLoss
	}
	require.NoError(s.t, err)
	return zab.OK
}

func (s *servers) awaitLogged(id int, name string, logged bool) {
	s.await(fmt.Sprint("the log of ", id), func() bool {
		files, _ := filepath.Glob(filepath.Join(s.jvms.Dir(id), "version-2", "log.*"))
		return logged == slices.ContainsFunc(files, func(file string) bool {
			content, _ := os.ReadFile(file)
			return bytes.Contains(content, []byte(pathOf(name)))
		})
	})
}

func (s *servers) read(id int, verb zab.Verb) (nodes []string) {
	conn := s.sessions[id]
	if verb == zab.Sync {
		_, err := conn.Sync("/")
		require.NoError(s.t, err)
	}
	for _, name := range []string{"a", "x", "y"} {
		exists, stat, err := conn.Exists(pathOf(name))
		if require.NoError(s.t, err); exists {
			nodes = append(nodes, fmt.Sprintf("%s(%d,%d)", name, stat.Czxid>>32, int32(stat.Czxid)))
		}
	}
	return nodes
}

func (s *servers) awaitLeader(ids zab.Set) (leader int) {
	s.await("a leader", func() bool {
		for leader = range ids.Each {
			behind := func(id int) bool { return id != leader && !s.gate(leader, id).upToDate }
			idle := func(id int) bool { return s.role(id) == zab.Down }
			if all := slices.Collect(ids.Each); !slices.ContainsFunc(all, behind) && !slices.ContainsFunc(all, idle) {
				return s.role(leader) == zab.Leading
			}
		}
		return false
	})
	return leader
}

func (s *servers) role(id int) zab.Role {
	return map[string]zab.Role{"leader": zab.Leading, "follower": zab.Following, "observer": zab.Observing}[s.jvms.Mode(id)]
}
