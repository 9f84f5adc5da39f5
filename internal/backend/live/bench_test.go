package live_test

import (
	"testing"
	"time"

	"github.com/zkplayground/zkplayground/test/zktest"
)

func BenchmarkHundredStudentsThroughOneLock(b *testing.B) {
	hosts := zktest.Shared(b).Addr()
	start := time.Now()
	passThroughOneLock(b, hosts, 100)
	b.ReportMetric(float64(time.Since(start).Milliseconds()), "ms/class")
	b.ReportMetric(0, "ns/op")
}
