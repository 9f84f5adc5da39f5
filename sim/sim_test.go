package sim_test

import (
	"testing"
	"time"

	"github.com/go-zookeeper/zk"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/sim"
)

func TestAHealedSessionKeepsItsNode(t *testing.T) {
	server := sim.ForTest(t)
	conn := connect(server)
	defer conn.Close()
	must(conn.Create("/mine", nil, zk.FlagEphemeral, zk.WorldACL(zk.PermAll)))
	require.NoError(t, server.Cut(conn.SessionID()))
	server.Advance(9 * time.Second)
	require.NoError(t, server.Heal(conn.SessionID()))
	assert.Eventually(t, func() bool {
		exists, _, err := conn.Exists("/mine")
		return err == nil && exists
	}, time.Minute, 10*time.Millisecond)
}

func TestTheLeaderFollowsTheQuorum(t *testing.T) {
	server := must(sim.Start(sim.Options{Members: 3}))
	defer server.Close()
	require.NoError(t, server.StopMember(server.Leader()))
	assert.Equal(t, 2, server.Leader())
	require.NoError(t, server.StopMember(1))
	assert.Zero(t, server.Leader())
	require.NoError(t, server.StartMember(3))
	assert.Equal(t, 2, server.Leader())
	assert.ErrorContains(t, server.StopMember(9), "there is no server 9")
}
