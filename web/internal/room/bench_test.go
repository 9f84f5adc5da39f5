package room_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/engine"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/test/zktest"
)

func reportPercentiles(b *testing.B, what string, times []time.Duration) {
	b.Helper()
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-median-"+what)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "ms-p99-"+what)
	b.ReportMetric(0, "ns/op")
}

func lockLesson(b *testing.B) *lesson.Lesson {
	b.Helper()
	l, ok := lesson.Builtin().Lesson("sequential-lock", "en")
	require.True(b, ok)
	return l
}

// BenchmarkThreeHundredFollowers times a step from the teacher's websocket to each follower's, at ten steps a second.
// A step that a follower skipped counts as delivered with the one that it got instead.
func BenchmarkThreeHundredFollowers(b *testing.B) {
	const followers, steps = 300, 100
	server := startProcess(b, "")
	teacher, code := server.teach(follow)
	pages := make([]*page, followers)
	for i := range pages {
		pages[i] = server.dial(joining(code, fmt.Sprint("follower ", i)))
	}
	teacher.next("presence", func(m heard) bool { return m.Students == followers })

	l := lockLesson(b)
	sent := make([]time.Time, steps)
	for step := range sent {
		time.Sleep(100 * time.Millisecond)
		sent[step] = time.Now()
		teacher.send(fields{"type": "place", "place": []any{step, l.Variants[0].Recipe, l.Traces[0].Text}})
	}
	var times []time.Duration
	for _, p := range pages {
		for step := 0; step < steps; {
			message, got := p.next("place"), 0
			_, err := fmt.Sscanf(string(message.Place), "[%d", &got)
			require.NoError(b, err)
			for ; step <= got; step++ {
				times = append(times, message.at.Sub(sent[step]))
			}
		}
	}
	reportPercentiles(b, "delivery", times)
	teacher.send(fields{"type": "end"})
	server.reportLeftovers()
}

// BenchmarkHundredStudentsOnOneLock runs the corrected lock in a hundred engines that poll as their pages would.
// The first holder stays inside until everyone has queued, so each of the others is owed exactly one event.
func BenchmarkHundredStudentsOnOneLock(b *testing.B) {
	const students, pollInterval = 100, time.Second
	ensemble := zktest.Start(b, zktest.Config{StockJVM: true})
	server := startProcess(b, ensemble.Addr())
	teacher, code := server.teach(handsOn(liveBackend))
	variant, err := lockLesson(b).Variant("corrected")
	require.NoError(b, err)

	var inside, overlaps, queued, served, events atomic.Int64
	var timing sync.Mutex
	var times []time.Duration
	take := func(p *person) {
		hasQueued := false
		for deadline := time.Now().Add(5 * time.Minute); p.own().Threads[0].Status != "done" && time.Now().Before(deadline); {
			next := p.own().Threads[0].Next
			leaving := strings.HasPrefix(next, "leave")
			if !hasQueued && (leaving || !p.reply.View.CanStep) {
				hasQueued = true
				queued.Add(1)
			}
			if !p.reply.View.CanStep || leaving && queued.Load() < students {
				time.Sleep(pollInterval)
				p.ask(engine.Request{Op: "poll"})
				continue
			}
			if leaving {
				inside.Add(-1)
			}
			events.Add(int64(len(p.own().Pending)))
			start := time.Now()
			if !assert.Nil(b, p.step().Problem) {
				return
			}
			timing.Lock()
			times = append(times, time.Since(start))
			timing.Unlock()
			if strings.HasPrefix(next, "enter") {
				served.Add(1)
				overlaps.Add(inside.Add(1) - 1)
			}
		}
		assert.Empty(b, p.overlap())
	}

	var class sync.WaitGroup
	people := make([]*person, students)
	for i := range people {
		people[i] = server.student(code, fmt.Sprint("student", i), variant.Recipe)
		class.Go(func() { take(people[i]) })
	}
	class.Wait()
	reportPercentiles(b, "step", times)
	b.ReportMetric(float64(served.Load()), "served")
	b.ReportMetric(float64(overlaps.Load()), "overlaps")
	b.ReportMetric(float64(students-1-events.Load()), "events-lost")
	assert.Equal(b, []int64{students, 0, students - 1}, []int64{served.Load(), overlaps.Load(), events.Load()})

	teacher.send(fields{"type": "end"})
	for _, p := range people {
		p.engine.Close()
	}
	server.reportLeftovers()
	top, _, err := connect(b, ensemble).Children("/")
	require.NoError(b, err)
	var sessions int
	_, count, _ := strings.Cut(ensemble.Ask(1, "mntr"), "zk_global_sessions\t")
	_, err = fmt.Sscan(count, &sessions)
	require.NoError(b, err)
	b.ReportMetric(float64(len(top)-1), "nodes-left")
	b.ReportMetric(float64(sessions-1), "sessions-left") // one is this count's own
	assert.Equal(b, []int{1, 1}, []int{len(top), sessions})
}
