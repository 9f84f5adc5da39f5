package browsertest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

// BenchmarkFinder times "Check my fix" in each Fix stage: up to the first finding in the recipe that the learner is
// given, and up to the verdict on the lesson's solution. Each figure is the median of three, with the worker's start.
func BenchmarkFinder(b *testing.B) {
	server, tab := Serve(b, Options{}), NewTab(b)
	var bugs, fixes []float64
	for _, l := range lesson.Builtin().Lessons("en") {
		at := slices.IndexFunc(l.Stages, func(stage lesson.Stage) bool { return stage.Kind == lesson.Fix })
		if at < 0 {
			continue
		}
		solution, err := l.Variant(l.Stages[at].Solution)
		require.NoError(b, err)
		tab.Visit(server.URL + "/lessons/" + l.ID + "/?stage=" + l.Stages[at].ID)
		check := func(result string) float64 {
			var times []float64
			for range 3 {
				times = append(times, tab.timeUntil(`$("#check-fix").click()`, `$("#verdict [data-result]")`))
				require.Equal(b, 1, tab.Count(`[data-result="`+result+`"]`), l.ID)
				tab.Wait(`$("#searching").hidden`)
			}
			return median(times)
		}
		bugs = append(bugs, check("fails"))
		tab.Fill(editor, solution.Recipe)
		tab.WaitReady()
		fixes = append(fixes, check("holds"))
		b.Logf("%-22s bug %5.0f ms, fix %5.0f ms", l.ID, bugs[len(bugs)-1], fixes[len(fixes)-1])
	}
	b.ReportMetric(slices.Max(bugs), "slowest-bug-ms")
	b.ReportMetric(median(bugs), "median-bug-ms")
	b.ReportMetric(slices.Max(fixes), "slowest-fix-ms")
	b.ReportMetric(median(fixes), "median-fix-ms")
}
