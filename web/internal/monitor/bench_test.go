package monitor

import (
	"fmt"
	"testing"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend/tap"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// BenchmarkTakeCalls is the monitor's share of a tapped call, without sockets.
func BenchmarkTakeCalls(b *testing.B) {
	const calls = 1_000_000
	m := New()
	defer m.Tap.Close()
	m.take(&tap.Event{Kind: tap.Opened, Session: 1, Conn: 1, Timeout: 4000})
	var events []tap.Event
	for i := range 1000 {
		events = append(events, tap.Event{
			Kind: tap.Called, At: time.Now(), Session: 1, Request: &proto.Request{Op: proto.OpGetData, Path: fmt.Sprint("/node-", i)},
			Response: &proto.Response{Op: proto.OpGetData, Data: make([]byte, 100), Stat: &proto.Stat{}},
		})
	}
	for b.Loop() {
		for i := range calls {
			m.take(&events[i%len(events)])
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/calls, "ns/call")
}
