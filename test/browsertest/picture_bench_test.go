package browsertest

import (
	"slices"
	"testing"
)

// stepAndCountFrames steps four times a second for five seconds, and gives the milliseconds between frames.
const stepAndCountFrames = `new Promise((resolve) => {
	const times = [];
	const stepper = setInterval(() => $("#step").click(), 250);
	requestAnimationFrame(function count(now) {
		times.push(now);
		if (now - times[0] < 5000) return requestAnimationFrame(count);
		clearInterval(stepper);
		resolve(times.slice(1).map((time, index) => time - times[index]));
	});
})`

// BenchmarkCrowd animates the herd with 50 contenders, from the release that wakes 49 of them.
func BenchmarkCrowd(b *testing.B) {
	tab, _ := visit(b, "/lessons/herd/")
	tab.Prefer("light", false)
	tab.Wait(`localStorage["zk-playground.progress"] = '{"version": 1, "lessons": {"herd": ["count", "queue"]}}'`) // the slider waits for these
	tab.Reload()
	tab.WaitReady()
	tab.Choose("[data-param]", 50)
	tab.Wait(`$$(".pic-chip").length === 50 && !$("#step").disabled`)
	// The plot is measured in a second worker, which would compete for the processor until it is done.
	tab.Wait(`$$(".pic-series polyline").filter((line) => line.points.length > 10).length === 2`)
	for tab.Count("[data-watch]") < 49 {
		next := tab.position() + 1
		tab.Wait(`($("#step").click(), true)`)
		tab.WaitPosition(next)
	}

	gaps := Eval[[]float64](tab, stepAndCountFrames)
	total := 0.0
	for _, gap := range gaps {
		total += gap
	}
	b.ReportMetric(1000*float64(len(gaps))/total, "frames/s")
	b.ReportMetric(slices.Max(gaps), "longest-frame-ms")
}
