package zabrun

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

func play(t *testing.T, actions string) *Run {
	t.Helper()
	script, err := Dialect.Parse(strings.ReplaceAll(actions, "; ", "\n"))
	require.NoError(t, err)
	r, err := New(zab.Settings{Servers: 3})
	require.NoError(t, err)
	for _, action := range script.Actions {
		require.NoError(t, r.Apply(action), action)
	}
	return r
}

func TestAdvancingEndsWhereSettlingDoes(t *testing.T) {
	const faults = "settle; write through 1; cut 3"
	advanced, settled := play(t, faults), play(t, faults+"; settle")
	for next, ok := advanced.Next(); ok; next, ok = advanced.Next() {
		require.NoError(t, advanced.Apply(next))
	}
	assert.Equal(t, 2, advanced.Leader())
	assert.Equal(t, settled.Requests(), advanced.Requests())
	assert.Less(t, len(advanced.Actions), 25)

	before := len(advanced.Actions)
	assert.True(t, run.Refused(advanced.Apply(Line(zab.Action{Verb: Advance}))))
	assert.Len(t, advanced.Actions, before)
}

func TestAPingThatNobodySeesIsInNoMessagesWay(t *testing.T) {
	r := play(t, "settle; cut 3; wait 500ms; write through 3; heal")
	proposal := slices.IndexFunc(r.Messages(), func(m zab.Message) bool { return m.Kind == zab.Proposal })
	require.Equal(t, zab.Behind, r.Cluster.Obstacle(proposal))
	assert.Equal(t, zab.Free, r.Obstacle(proposal))
	require.NoError(t, r.Apply(Line(r.ActionOn(zab.Deliver, proposal))))
	assert.Len(t, r.Server(1).Log, 1)
}

func TestATraceIsWrittenAsVersion5(t *testing.T) {
	script, err := Dialect.Parse("ADVANCE # a wave\r\n@here\nDeliver vote from 1 to 2")
	require.NoError(t, err)
	assert.Equal(t, "zk-trace 5\nadvance\n@here\ndeliver VOTE from 1 to 2\n", script.String())
	_, err = Dialect.Parse("settle\nstep A")
	assert.ErrorContains(t, err, "line 2")
}
