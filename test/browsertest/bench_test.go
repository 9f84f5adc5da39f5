package browsertest

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/engine/wasmbuild"
)

const repeats = 5

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// timeUntil is the milliseconds from a statement to a condition and the layout that follows, measured in the page.
func (t *Tab) timeUntil(statement, condition string) float64 {
	t.tb.Helper()
	return Eval[float64](t, `new Promise((resolve) => {
		const start = performance.now();
		const observer = new MutationObserver(() => {
			if (!(`+condition+`)) return;
			observer.disconnect();
			document.body.getBoundingClientRect();
			resolve(performance.now() - start);
		});
		observer.observe(document.body, {subtree: true, attributes: true, childList: true});
		`+statement+`;
	})`)
}

// BenchmarkLoading opens a lesson with an empty cache, and then a second page.
func BenchmarkLoading(b *testing.B) {
	server := Serve(b, Options{})
	var ready, first, wasm, second []float64
	for range repeats {
		tab := NewTab(b)
		tab.Visit(server.URL + lockPath)
		ready = append(ready, Eval[float64](tab, `performance.getEntriesByName("engine-ready")[0].startTime`))
		first = append(first, tab.transferred(beforeFirstPicture))
		wasm = append(wasm, tab.transferred(isEngine))
		tab.Visit(server.URL + "/sandbox/")
		second = append(second, tab.transferred("true"))
	}
	engine, err := wasmbuild.Load(b.Context())
	require.NoError(b, err)
	b.ReportMetric(float64(len(engine.Recompress(wasmbuild.BestQuality).Brotli))/1e6, "wasm-MB")
	b.ReportMetric(median(wasm)/1000, "wasm-quick-MB")
	b.ReportMetric(float64(len(engine.Gzipped))/1e6, "wasm-gzip-MB")
	b.ReportMetric(median(ready), "ready-ms")
	b.ReportMetric(median(first), "first-picture-KB")
	b.ReportMetric(median(second), "second-page-KB")
}

// BenchmarkStep times each step of the lock, from the click to the finished layout.
func BenchmarkStep(b *testing.B) {
	tab, _ := arrive(b, lockPath)
	tab.Prefer("light", false)
	var times []float64
	for range tab.length() {
		times = append(times, tab.timeUntil(`window.before = $("#scene").dataset.position; $("#step").click()`,
			`$("#scene").dataset.position !== before`))
	}
	b.ReportMetric(median(times), "median-ms")
	b.ReportMetric(slices.Max(times), "worst-ms")
}

// BenchmarkSeek goes backwards through a run of 1,000 steps, so that each seek replays from the start.
func BenchmarkSeek(b *testing.B) {
	const recipe = "def f(zk):\n    for i in range(250):\n        zk.get_data('/n')\n        zk.set_data('/n', str(i))\n" +
		"node('/n')\nclient('A', f)\nclient('B', f)\n"
	tab, _ := visit(b, sandboxLink(b, recipe, strings.Repeat("step A\nstep B\n", 500), 1000))
	tab.WaitPosition(1000)
	var times []float64
	for range 2 * repeats {
		times = append(times, tab.timeUntil(`$("#scrubber").value -= 7; $("#scrubber").dispatchEvent(new Event("input"))`,
			`$("#scene").dataset.position === $("#scrubber").value`))
	}
	b.ReportMetric(median(times), "median-ms")
	b.ReportMetric(slices.Max(times), "worst-ms")
}
