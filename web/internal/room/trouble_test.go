package room_test

import (
	"strings"
	"testing"
	"time"

	"github.com/go-zookeeper/zk"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/test/zktest"
	"github.com/zkplayground/zkplayground/web"
)

func connect(tb testing.TB, ensemble *zktest.Ensemble) *zk.Conn {
	tb.Helper()
	conn, _, err := zk.Connect(ensemble.Addrs(), 30*time.Second, zk.WithLogger(quiet{}))
	require.NoError(tb, err)
	tb.Cleanup(conn.Close)
	return conn
}

func TestARealZooKeepersTroubles(t *testing.T) {
	t.Parallel()
	ensemble := zktest.Start(t, zktest.Config{Lines: []string{"maxClientCnxns=4"}})
	s := serve(t, web.ServersConfig{Live: live.Config{Hosts: ensemble.Addr()}})
	teacher, code := class(t, s, liveBackend)
	patient := strings.Replace(lock, "4000", "40000", 1)
	ann, bo := s.student(code, "Ann", patient), s.student(code, "Bo", patient)
	ann.run("leave")
	bo.run("")

	// The observer and three students fill the server.
	third, fourth := s.student(code, "Third", patient), s.student(code, "Fourth", patient)
	fourth.untilProblem("maxClientCnxns=0")
	teacher.untilProblem("maxClientCnxns=0")
	third.send(fields{"type": "leave"})
	fourth.untilConnection("Fourth", "Connected")
	assert.Nil(t, fourth.reply.Problem)
	fourth.send(fields{"type": "leave"})

	// Sessions, nodes and watches outlive a restart.
	ensemble.Kill(1)
	for _, p := range []*person{teacher, ann, bo} {
		p.untilProblem("ZooKeeper is not serving")
	}
	require.NoError(t, ensemble.Restart(1))
	for _, p := range []*person{ann, bo, teacher} {
		p.until(func() bool { return p.reply.Problem == nil && p.card("Ann").Connection == "Connected" })
	}
	bo.untilConnection("Bo", "Connected")
	bo.run("")
	ann.run("")
	bo.takeTurn()
	bo.run("")

	// A room whose sandbox has gone gets another.
	direct := connect(t, ensemble)
	sandboxes, _, err := direct.Children(live.DefaultRoot)
	require.NoError(t, err)
	sandbox := live.DefaultRoot + "/" + strings.TrimSuffix(sandboxes[0], ".lease")
	require.NoError(t, direct.Delete(sandbox+"/lock", -1))
	require.NoError(t, direct.Delete(sandbox, -1))
	ann.untilProblem("no longer on ZooKeeper")
	ann.takeSeat()
	ann.run("leave")
	assert.Equal(t, []string{"Ann"}, ann.queue())

	// A shutdown says so, and leaves nothing.
	s.servers.Close()
	assert.Equal(t, "stopping", bo.next("refused").Reason)
	top, _, err := direct.Children("/")
	require.NoError(t, err)
	assert.Equal(t, []string{"zookeeper"}, top)
}
