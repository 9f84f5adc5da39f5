package show_test

import (
	"fmt"
	"io"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show"
)

// BenchmarkLongRun does what `playground run` does, with a check that reads the tree after each create.
func BenchmarkLongRun(b *testing.B) {
	for _, creates := range []int{1000, 4000, 8000} {
		b.Run(fmt.Sprint(creates), func(b *testing.B) {
			source := fmt.Sprintf("def fill(zk):\n    for i in range(%d):\n        zk.create('/n%%d' %% i)\n", creates) +
				"client('A', fill)\nalways('rooted', lambda world: world.stat('/') != None)"
			program, err := starlark.Compile(starlark.Source{Text: source}, starlark.Source{}, nil)
			require.NoError(b, err)
			for b.Loop() {
				r, err := run.New(program, run.Simulator(program), run.Options{Undrawn: true})
				require.NoError(b, err)
				require.NoError(b, show.Play(io.Discard, r, trace.Trace{}, (*run.Run).Next, show.View{}))
				r.Stop()
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*creates), "µs/create")
		})
	}
}
