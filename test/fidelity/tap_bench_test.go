package fidelity

import (
	"bufio"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/wiretest"
)

// launchTap also plays an open page, and keeps what that last said of missed messages.
func launchTap(b *testing.B, zookeeper string, missed *atomic.Int64) (addr string) {
	b.Helper()
	const secret = "the-teachers-secret"
	cmd := exec.CommandContext(b.Context(), goProgram(b, "../../cmd/playground")[0], "serve", "--listen", "127.0.0.1:0", "--zk", zookeeper, "--tap-listen", "0")
	cmd.Env = append(os.Environ(), "PLAYGROUND_TEACHER_SECRET="+secret)
	stdout, err := cmd.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, cmd.Start())
	b.Cleanup(func() { _ = cmd.Wait() })
	var match []string
	for lines, greeting := bufio.NewScanner(stdout), regexp.MustCompile(`The tap is at (\S+)\. .* (http\S+)`); match == nil; {
		require.True(b, lines.Scan())
		match = greeting.FindStringSubmatch(lines.Text())
	}
	go func() {
		for ctx, number := b.Context(), regexp.MustCompile(`\d+`); ctx.Err() == nil; time.Sleep(300 * time.Millisecond) {
			request, _ := http.NewRequestWithContext(ctx, http.MethodGet, match[2]+"tap/view", nil)
			request.Header.Set("Authorization", "Bearer "+secret)
			if answer, err := http.DefaultClient.Do(request); err == nil {
				var view programsView
				_, _ = json.NewDecoder(answer.Body).Decode(&view), answer.Body.Close()
				count, _ := strconv.ParseInt(number.FindString(view.Missed), 10, 64)
				missed.Store(max(missed.Load(), count))
			}
		}
	}()
	return match[1]
}

// BenchmarkTap takes turns between the two ways, so that the machine's moods fall on both.
func BenchmarkTap(b *testing.B) {
	zookeeper := launchReal(b)
	var missed atomic.Int64
	tap := launchTap(b, zookeeper.addr, &missed)
	open := func(addr string) (conns []*wiretest.Conn) {
		for range connections {
			conns = append(conns, wiretest.Open(b, addr, longSession))
		}
		return conns
	}
	direct := newLoad(b, zookeeper.addr, 1000, false)
	loads := [2]*load{direct, {conns: open(tap), paths: direct.paths}}
	for b.Loop() {
		var rates [2]float64
		for round := range 5 {
			for way, l := range loads {
				if rate := l.rate(b); round >= 2 {
					rates[way] += rate / 3
				}
			}
		}
		var times [2][]time.Duration
		for range 20_000 {
			for way, l := range loads {
				asked := time.Now()
				l.conns[0].Must(b, proto.Request{Op: proto.OpGetData, Path: "/node-0"})
				times[way] = append(times[way], time.Since(asked))
			}
		}
		median := func(times []time.Duration) float64 {
			slices.Sort(times)
			return times[len(times)/2].Seconds() * 1000
		}
		b.ReportMetric(median(times[0]), "direct-ms")
		b.ReportMetric(median(times[1])-median(times[0]), "added-ms")
		b.ReportMetric(rates[0], "direct-requests/s")
		b.ReportMetric(100*rates[1]/rates[0], "%-of-direct")
		b.ReportMetric(float64(missed.Load()), "missed")
	}
}
