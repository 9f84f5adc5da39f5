package browsertest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// playAndCountFrames presses Play, and gives the milliseconds between frames until it stops by itself.
const playAndCountFrames = `new Promise((resolve) => {
	const times = [];
	$("#play").click();
	requestAnimationFrame(function count(now) {
		times.push(now);
		if ($("#play").dataset.icon === "pause") return requestAnimationFrame(count);
		resolve(times.slice(1).map((time, index) => time - times[index]));
	});
})`

// BenchmarkRing plays the first election of five servers, which has up to 40 messages in flight, and their handshakes.
func BenchmarkRing(b *testing.B) {
	tab, _ := arrive(b, freePlayPath)
	tab.Prefer("light", false)
	require.Equal(b, 5, tab.Count(".zab-server > button"))
	gaps := Eval[[]float64](tab, playAndCountFrames)
	total := 0.0
	for _, gap := range gaps {
		total += gap
	}
	require.Equal(b, 5, tab.Count(".zab-server[data-serving] > button"))
	b.ReportMetric(1000*float64(len(gaps))/total, "frames/s")
	b.ReportMetric(slices.Max(gaps), "longest-frame-ms")
}

// BenchmarkRuleFinder times "Find the bug" with each rule removed, as the median of three, and once with none.
// The worker's start is included.
func BenchmarkRuleFinder(b *testing.B) {
	server, tab := Serve(b, Options{Site: rulesLesson(b)}), NewTab(b)
	tab.Visit(server.URL + "/lessons/rules/")
	search := func(result string) float64 {
		time := tab.timeUntil(`$("#find").click()`, `$("#verdict [data-result]")`)
		require.Equal(b, 1, tab.Count(`[data-result="`+result+`"]`), tab.Text("#verdict"))
		tab.WaitReady()
		return time
	}
	for _, rule := range zab.EachRule {
		name := rule.Names()[0]
		tab.flip(name, tab.Click)
		b.ReportMetric(median([]float64{search("fails"), search("fails"), search("fails")}), name+"-ms")
		tab.flip(name, tab.Click)
	}
	b.ReportMetric(search("holds"), "every-rule-ms")
}
