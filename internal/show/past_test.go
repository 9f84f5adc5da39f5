package show_test

import (
	"testing"

	"github.com/zkplayground/zkplayground/internal/run"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

func TestThePastOfARun(t *testing.T) {
	const source = `
client("A", lambda zk: zk.get_data("/n", watch=lambda event: None))
node("/n")
fact("calls", lambda w: [(c.step, c.client, c.method, c.path, c.data, c.watch, c.result.err) for c in w.calls])
fact("events", lambda w: [(e.step, e.client, e.type, e.state, e.path) for e in w.events if e.client == "A"])
panel("later", lambda w: [("row", [])] if w.calls else None)
`
	t.Run("facts see every call and event with its step", func(t *testing.T) {
		f := frameOf(t, after(t, source, "step A;shell B set /n x;shell B delete /m"), text.English)
		assert.Equal(t, `[(1, "A", "getData", "/n", None, True, None), (2, "B", "setData", "/n", "x", False, None), `+
			`(3, "B", "delete", "/m", None, False, "NoNode")]`, f.Facts["calls"])
		assert.Equal(t, `[(0, "A", "None", "SyncConnected", None), (2, "A", "NodeDataChanged", "SyncConnected", "/n")]`, f.Facts["events"])
	})
	t.Run("a panel that returns None is left out", func(t *testing.T) {
		assert.Empty(t, frameOf(t, after(t, source, ""), text.English).Panels)
		assert.Len(t, frameOf(t, after(t, source, "step A"), text.English).Panels, 1)
	})
	t.Run("a check may not read it", func(t *testing.T) {
		program := compile(t, `always("quiet", lambda w: not w.calls)`)
		_, err := run.New(program, run.Simulator(program), run.Options{})
		require.ErrorContains(t, err, "world.calls is for facts and panels")
	})
}
