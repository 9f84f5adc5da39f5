package fidelity

import (
	"go/version"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

// outcomeOf plays a trace and then the default schedule.
func outcomeOf(t *testing.T, recipe, script string) string {
	t.Helper()
	compiled := compileTwin(t, recipe, "fact('outcome', outcome)")
	parsed, err := trace.Parse(script)
	require.NoError(t, err)
	r, err := run.New(compiled, run.Simulator(compiled), run.Options{})
	require.NoError(t, err)
	defer r.Stop()
	for _, action := range parsed.Actions {
		require.NoError(t, r.Apply(action), action)
	}
	for action, ok := r.Next(); ok; action, ok = r.Next() {
		require.NoError(t, r.Apply(action), action)
	}
	require.Empty(t, r.Failures())
	world, err := r.World()
	require.NoError(t, err)
	outcome, err := compiled.Setting().Facts[0].Value(world)
	require.NoError(t, err)
	return outcome
}

// A row's parts are a recipe, a trace and the outcome. A further line, "before 3.9.3: ...", is an older client's.
// If the recipe names faults, the finder must reach both.
func (j javaTwins) compareRows(t *testing.T) {
	t.Parallel()
	rows := twinsIn(t, "rows")
	var names []string
	for _, row := range rows {
		names = append(names, row.name)
	}
	seen := j.run(t, "Rows", 1, len(names), names...)
	for _, row := range rows {
		t.Run(row.name, func(t *testing.T) {
			want, older, _ := strings.Cut(strings.TrimSpace(row.parts[2]), "\nbefore ")
			assert.Equal(t, want, outcomeOf(t, row.parts[0], row.parts[1]), "the recipe")
			changed, olderOutcome, _ := strings.Cut(older, ": ")
			if strings.Contains(row.parts[0], "faults(") {
				assert.True(t, reaches(t, row.parts[0], want, 1) && reaches(t, row.parts[0], olderOutcome, 1), "the finder allows both")
			}
			if older != "" && version.Compare("go"+seen.version, "go"+changed) < 0 {
				want = olderOutcome
			}
			assert.Equal(t, []string{want}, seen.outcomes[row.name], "Java's client %s", seen.version)
		})
	}
}
