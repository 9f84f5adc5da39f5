package finder_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/zkplayground/zkplayground/internal/run/finder"

	"github.com/stretchr/testify/require"
)

func BenchmarkExhaustTheCorrectedLock(b *testing.B) {
	source, checks := lock(b, "corrected")
	start := time.Now()
	result := search(b, compile(b, source, checks), 1)
	elapsed := time.Since(start)
	require.Equal(b, finder.Holds, result.Verdict)
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(elapsed.Seconds(), "s")
	b.ReportMetric(float64(result.States), "states")
	b.ReportMetric(float64(memory.Sys)/(1<<20), "MiB-from-system")
}
