package explore

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/stage"
)

var generated = flag.Int("recipes", 40, "how many generated recipes to search both ways")

// The watcher reads and writes what the application thread does, so the order of the two threads shows in the outcome.
const prelude = `
state.n, state.seen = 0, []
gate = latch()
def watcher(event):
    state.n = state.n * 2 + 1
    state.seen.append(event.type[4:7] + event.state[:1])
    gate.open()
def reader(event):
    if event.type != NONE:
        r = event.zk.get_data("/x")
        state.seen.append(r.err or r.data + str(state.n))
def note(result):
    state.seen.append(result.err or str(state.n))
def outcome(world):
    clients = [(c.state.n, c.state.seen, c.alive) for c in world.clients.values()]
    return str([clients, world.data("/x"), world.children("/q"), world.store("k")])
node("/x", "0")
node("/q")
`

var statements = []string{
	`note(zk.get_data("/x", watch=watcher))`,
	`note(zk.exists("/x", watch=reader))`,
	`note(zk.get_children("/q", watch=watcher))`,
	`note(zk.add_watch("/x", watcher, PERSISTENT))`,
	`note(zk.set_data("/x", zk.name + str(state.n)))`,
	`note(zk.set_data("/x", "0"))`,
	`note(zk.set_data("/x", "v", version=0))`,
	`note(zk.delete("/x"))`,
	`note(zk.create("/x", zk.name, mode=EPHEMERAL))`,
	`note(zk.create("/q/n", mode=EPHEMERAL_SEQUENTIAL))`,
	`zk.get_data("/x", callback=note)`,
	`r = zk.exists("/q"); state.n += 0 if r.err else r.stat.cversion`,
	`r = zk.exists("/x"); state.n += 0 if r.err or not r.stat else r.stat.mzxid`,
	`state.n += pick([1, 3])`,
	`sleep(); state.n += 5`,
	`store.set("k", zk.name + str(state.n))`,
	`state.seen.append(zk.state); sleep()`,
	`gate.wait()`,
	`enter("s"); leave("s")`,
}

func generate(seed uint64) (source string, options Options) {
	dice := rand.New(rand.NewPCG(seed, 7))
	options = Options{Faults: dice.IntN(2), Kinds: []string{recipe.FaultKinds[dice.IntN(len(recipe.FaultKinds))]}, Budget: time.Hour}
	var b strings.Builder
	b.WriteString(prelude)
	if slices.Contains([]string{"stop", "partition", "hold"}, options.Kinds[0]) {
		b.WriteString("ensemble(3)\n")
	}
	for _, name := range []string{"A", "B"} {
		fmt.Fprintf(&b, "def main_%s(zk):\n", name)
		for i := range 1 + dice.IntN(3-options.Faults) {
			among := statements
			if name == "A" && i == 0 {
				among = statements[:4] // someone always watches
			}
			fmt.Fprintf(&b, "    %s\n", among[dice.IntN(len(among))])
		}
		fmt.Fprintf(&b, "client(%q, main_%s)\n", name, name)
	}
	return b.String(), options
}

func prepare(t *testing.T, source string, options Options) *search {
	t.Helper()
	program, err := recipe.Compile(recipe.Source{Name: "generated.star", Text: source}, recipe.Source{}, nil)
	require.NoError(t, err, source)
	s, err := newSearch(t.Context(), program, options)
	require.NoError(t, err)
	t.Cleanup(s.memo.Stop)
	s.usual, s.longest = 10, 1000
	return s
}

// plainSearch tries every sequence of moves, each from the start on real coroutines: no memo, no copies, no visited
// states. It returns each way in which a run fails, or false if there are too many runs to try.
func plainSearch(t *testing.T, s *search) (map[string]stage.Failure, bool) {
	t.Helper()
	failures, runs := map[string]stage.Failure{}, 0
	var visit func(way []move)
	visit = func(way []move) {
		if runs++; runs > 6000 {
			return
		}
		at, err := s.start(nil)
		require.NoError(t, err)
		defer at.stage.Stop()
		for _, m := range way {
			if err = at.play(m); refused(err) {
				return
			}
			require.NoError(t, err)
		}
		for _, failure := range at.stage.Failures() {
			failures[failure.Explain(stage.View{})] = failure
		}
		if !at.failed() {
			for _, m := range s.allMoves(at) {
				visit(append(slices.Clip(way), m))
			}
		}
	}
	visit(nil)
	return failures, runs <= 6000
}

func prunedSearchFails(t *testing.T, s *search) bool {
	t.Helper()
	failed, err := s.exhaust()
	require.NoError(t, err)
	require.False(t, s.gaveUp)
	return failed != nil
}

// Each way in which the plain search can end is forbidden in turn, and the pruned search must find that too.
// So must the two agree when every ending that the plain search has seen is allowed.
func TestPruningAndMemoisingGiveThePlainSearchsVerdict(t *testing.T) {
	var tried, endings, holds int
	for seed := range uint64(*generated) {
		source, options := generate(seed)
		seen, complete := plainSearch(t, prepare(t, source+`at_end("report", outcome)`, options))
		if !complete {
			continue
		}
		tried++
		var allowed []string
		for ending, failure := range seen {
			if failure.Check == "report" {
				allowed = append(allowed, strconv.Quote(ending))
				forbidding := fmt.Sprintf(`at_end("avoid", lambda world: outcome(world) != %q)`, ending)
				require.True(t, prunedSearchFails(t, prepare(t, source+forbidding, options)), "seed %d, %+v:\n%s%s", seed, options, source, forbidding)
				endings++
			}
		}
		allowing := source + `at_end("known", lambda world: outcome(world) in [` + strings.Join(allowed, ", ") + `])`
		if failures, complete := plainSearch(t, prepare(t, allowing, options)); complete {
			require.Equal(t, len(failures) > 0, prunedSearchFails(t, prepare(t, allowing, options)), "seed %d, %+v:\n%s", seed, options, allowing)
			if len(failures) == 0 {
				holds++
			}
		}
	}
	t.Logf("%d recipes, %d endings, %d that hold", tried, endings, holds)
	require.Greater(t, tried, *generated/2)
	require.Greater(t, endings, 2*tried)
	require.Greater(t, holds, tried/4)
}
