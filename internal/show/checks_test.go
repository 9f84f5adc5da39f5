package show_test

import (
	"testing"

	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

func TestWaitingForEver(t *testing.T) {
	const waiter = "client(\"A\", lambda zk: latch().wait())\n"
	for name, c := range map[string]struct {
		source, checks string
		fails          bool
	}{
		"is a failure":                            {waiter, "", true},
		"is fine if the recipe says so":           {waiter + "may_wait()", "", false},
		"is fine if a lesson's checks say so":     {waiter, "may_wait()", false},
		"cannot be excused by an edit in lessons": {waiter + "may_wait()", `always("ok", lambda w: True)`, true},
	} {
		t.Run(name, func(t *testing.T) {
			program, err := starlark.Compile(starlark.Source{Text: c.source}, starlark.Source{Text: c.checks}, nil)
			require.NoError(t, err)
			s, err := run.New(program, run.Simulator(program), run.Options{})
			require.NoError(t, err)
			defer s.Stop()
			assert.Equal(t, c.fails, s.Failure(run.Progress) != nil)
		})
	}
}

func TestTheWorldKnowsEachClientsProcessAndSessions(t *testing.T) {
	const source = `
client("A", lambda zk: None, process="web")
client("B", lambda zk: None, connected=False)
fact("clients", lambda w: [(c.process, c.sessions) for c in w.clients.values()])
`
	f := frameOf(t, after(t, source, "cut A;heal A;crash A;restart A"), text.English)
	assert.Equal(t, `[("web", 2), ("B", 0)]`, f.Facts["clients"])
}
