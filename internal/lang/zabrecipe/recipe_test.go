package zabrecipe

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run/zabfinder"
	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

func source(text string) starlark.Source { return starlark.Source{Name: "x.zab", Text: text} }

func TestVersion1OpensHoweverItWasSaved(t *testing.T) {
	sample, err := os.ReadFile("testdata/v1.zab")
	require.NoError(t, err)
	want := Recipe{
		Settings: zab.Settings{Servers: 5, Observers: zab.SetOf(4, 5), Stopped: zab.SetOf(3), Window: 2, Removed: zab.MajorityAck | zab.EpochInVotes},
		Bounds:   zabfinder.Bounds{Writes: 1, Elections: 3, Rejoins: 2},
		Offers:   []string{OfferServers, OfferRules, OfferFinder},
	}
	untidy := "\ufeff# 注释\r\n" + strings.NewReplacer("\n", "  # why\r\n\r\n", "4 5", "4, 5").Replace(strings.ToUpper(string(sample)))
	for _, text := range []string{string(sample), untidy} {
		got, err := Parse(source(text))
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	assert.Equal(t, string(sample), want.String())
}

func TestMistakesHaveTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                             `x.zab: the first line must be "zab 1"`,
		"servers 3":                    `x.zab:1: the first line must be "zab 1"`,
		"zab 2":                        "x.zab:1: this file is of version 2",
		"zab 1\nservers 8":             `x.zab:2: expected a number from 3 to 7, and found "8"`,
		"zab 1\nserver 3":              `x.zab:2: "server" is unknown; did you mean "servers"?`,
		"zab 1\n\nwithout majority-ak": `x.zab:3: "majority-ak" is unknown; did you mean "majority-ack"?`,
		"zab 1\nservers 3\nservers 5":  "x.zab:3: ",
		"zab 1\nsearch writes":         "x.zab:2: expected a bound such as writes=2",
		"zab 1\nsearch writes=0":       "x.zab:2: expected a number from 1 to 20",
		"zab 1\nobservers 5":           "x.zab: there is no server 5",
		"zab 1\nobservers 2 3":         "x.zab: an ensemble needs at least two servers that vote",
	} {
		_, err := Parse(source(text))
		assert.ErrorContains(t, err, want, text)
	}
}

func TestParamsChooseTheRulesAndTheSize(t *testing.T) {
	set := func(params map[string]int) (string, error) {
		r, err := Parse(source("zab 1\nwithout majority-ack"))
		require.NoError(t, err)
		err = r.Set(params)
		return strings.TrimPrefix(r.String(), "zab 1\n"), err
	}
	for want, params := range map[string]map[string]int{
		"servers 3\n":                                      {"rule": 0},
		"servers 3\nwithout epoch-in-votes\n":              {"rule": 4},
		"servers 3\nwithout majority-ack epoch-in-zxids\n": {"epoch-in-zxids": 0},
		"servers 6\nobservers 5 6\n":                       {"servers": 6, "observers": 2, "majority-ack": 1},
	} {
		got, err := set(params)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err := set(map[string]int{"observers": 2})
	require.ErrorContains(t, err, "observers: expected a number from 0 to 1")
	_, err = set(map[string]int{"rules": 1})
	assert.ErrorContains(t, err, `did you mean "rule"?`)
}

func factAfter(t *testing.T, ensemble, actions, expression string) (string, error) {
	t.Helper()
	compiled, err := Compile(source("zab 1\n"+ensemble), starlark.Source{Name: "checks.star", Text: `fact("it", lambda w: ` + expression + ")"})
	require.NoError(t, err)
	script, err := zabrun.Dialect.Parse(strings.ReplaceAll(actions, "; ", "\n"))
	require.NoError(t, err)
	r, err := zabrun.New(compiled.Settings)
	require.NoError(t, err)
	for _, action := range script.Actions {
		require.NoError(t, r.Apply(action), action)
	}
	facts, err := compiled.Facts(r)
	return facts["it"], err
}

func TestFactsSeeTheRun(t *testing.T) {
	const (
		orphan = "settle; write through 3; settle; write through 3; stop 3; drop PROPOSAL from 3 to 1; drop PROPOSAL from 3 to 2"
		fates  = "(w.acknowledged, w.lost, w.appeared, w.vanished)"
		split  = "settle; cut 3; timeout 1; timeout 2; wait 500ms; write through 1; wait 100ms; sync through 3"
	)
	for _, c := range []struct{ ensemble, actions, expression, want string }{
		{"", "", "(w.leader, w.servers[2].role, w.servers[2].vote, len(w.messages))", `(None, "looking", 2, 6)`},
		{"", orphan, fates, `(["w1"], [], [], [])`},
		{"", orphan + "; settle", fates, `(["w1"], [], [], ["w2"])`},
		{"", orphan + "; stop 2; start 3; settle", fates, `(["w1"], [], ["w2"], [])`},
		{"without majority-ack", orphan + "; settle", fates + " + (w.without, w.failed)", `(["w1", "w2"], ["w2"], [], [], ["majority-ack"], ["durability"])`},
		{"", orphan + "; settle; start 3; settle", "[(s.sync, s.log, s.truncated, s.current_epoch) for s in [w.servers[3]]]", `[("TRUNC", ["w1"], ["w2"], 2)]`},
		{"", split, "(w.leaders, w.leader, w.requests[-1].missed, w.servers[3].cut_from)", `([2, 3], 2, "w1", [1, 2])`},
		{"", "deliver VOTE from 3 to 1", `[(e.server, e.why, e.vote) for e in w.events if e.kind == "adopted-vote"] + w.actions`, `[(1, "id", 3), "deliver VOTE from 3 to 1"]`},
	} {
		got, err := factAfter(t, c.ensemble, c.actions, c.expression)
		require.NoError(t, err)
		assert.Equal(t, c.want, got, c.actions)
	}
}

func TestAFactsMistakeIsNamed(t *testing.T) {
	_, err := factAfter(t, "", "", "w.servers[1].rol")
	require.ErrorContains(t, err, "checks.star:1:")
	require.ErrorContains(t, err, "role")
	_, err = Compile(source("zab 1"), starlark.Source{Name: "checks.star", Text: `always("x", lambda w: True)`})
	assert.ErrorContains(t, err, "can declare only fact")
}
