package fidelity

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/backend/wire"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/wiretest"
	"github.com/zkplayground/zkplayground/test/zktest"
)

// lastWords lets sessions that watch their own ephemeral nodes fall silent, and counts those that hear of the deletion.
func lastWords(t *testing.T, addr string, sessions int) (heard int) {
	t.Helper()
	silent := map[string]*wiretest.Conn{}
	for i := range sessions {
		path, c := fmt.Sprint("/", i), wiretest.Open(t, addr, 20*shortTick)
		c.Must(t, wiretest.Create(path, proto.Ephemeral))
		c.Must(t, proto.Request{Op: proto.OpExists, Path: path, Watch: true})
		silent[path] = c
	}
	for path, c := range silent {
		if frame, err := jute.ReadFrame(c.In, nil, proto.MaxFrame); err == nil {
			event, _ := jute.DecodeEvent(frame)
			assert.Equal(t, proto.Event{Type: proto.NodeDeleted, State: proto.SyncConnected, Path: path}, event)
			heard++
		}
		assert.True(t, c.HungUp())
	}
	return heard
}

// On a real server it is a race, so the test holds it only to the two outcomes.
func TestAnExpiringSessionHearsAtMostOfItsOwnNodes(t *testing.T) {
	t.Parallel()
	const sessions = 20
	heard := lastWords(t, zktest.Start(t, zktest.Config{Tick: shortTick}).Addr(), sessions)
	t.Logf("%d of %d real sessions heard", heard, sessions)
	assert.Zero(t, lastWords(t, simulator(t, wire.Config{Tick: shortTick}).Addr(), sessions))
}
