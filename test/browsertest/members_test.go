package browsertest

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAHeldFollowerIsDrawnAsLoggedButNotApplied(t *testing.T) {
	server, tab := Serve(t, Options{}), NewTab(t)
	tab.drawRun(server, "ensemble(3)\nclient('A', lambda zk: zk.create('/a'), servers=[1])\n", "hold 2", "step A")
	assert.Equal(t, []string{"✓ applied", "logged, not applied", "✓ applied"}, Eval[[]string](tab, `$$(".pic-ack").map((ack) => ack.textContent)`))
	assert.Contains(t, tab.Text(".pic-commit"), "3 of 3 logged it, 2 applied it")
}
