package browsertest

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

var finderLessons = flag.String("finder-lessons", "", "BenchmarkFinder times only the lessons whose ids match this `pattern`")

// BenchmarkFinder times "Check my fix" in each Fix stage of each language: up to the first finding in the code that the
// learner is given, and up to the verdict on the lesson's solution. Each figure is the median of three, with the worker's start.
func BenchmarkFinder(b *testing.B) {
	for _, language := range lesson.Languages {
		b.Run(language, func(b *testing.B) {
			server, tab := Serve(b, Options{}), NewTab(b)
			var bugs, fixes []float64
			for _, l := range lesson.Builtin().Lessons("en") {
				for i, stage := range l.Stages {
					start, err := l.In(language).Variant(stage.Variant)
					require.NoError(b, err)
					if stage.Kind != lesson.Fix || start.Language != language || !regexp.MustCompile(*finderLessons).MatchString(l.ID) {
						continue
					}
					tab.Visit(server.URL + "/lessons/" + l.ID + "/?stage=" + stage.ID + "&" + language)
					bug := tab.timeVerdict("fails")
					tab.Click(fmt.Sprintf(`#stage-%d [data-reveals="solution"]`, i+1))
					tab.Click(fmt.Sprintf("#stage-%d .apply", i+1))
					tab.WaitReady()
					fix := tab.timeVerdict("holds")
					bugs, fixes = append(bugs, bug), append(fixes, fix)
					fmt.Printf("%-8s %-36s bug %5.0f ms, fix %5.0f ms\n", language, l.ID+"/"+stage.ID, bug, fix) // a benchmark's log is cut short
				}
			}
			if len(bugs) == 0 {
				b.Skip("no such stage")
			}
			b.ReportMetric(slices.Max(bugs), "slowest-bug-ms")
			b.ReportMetric(median(bugs), "median-bug-ms")
			b.ReportMetric(slices.Max(fixes), "slowest-fix-ms")
			b.ReportMetric(median(fixes), "median-fix-ms")
		})
	}
}

func (t *Tab) timeVerdict(result string) float64 {
	t.tb.Helper()
	var times []float64
	for range 3 {
		times = append(times, t.timeUntil(`$("#check-fix").click()`, `$("#verdict [data-result]")`))
		require.Equal(t.tb, 1, t.Count(`[data-result="`+result+`"]`), t.Text("#verdict"))
		t.Wait(`$("#searching").hidden`)
	}
	return median(times)
}
