package local

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend"
)

// BenchmarkTransition is the bug finder's work for one edge: clone, write, encode.
func BenchmarkTransition(b *testing.B) {
	const transitions = 300_000
	start := after(connect(1), connect(2), connect(3), call(1, "create", "/locks"))
	for i := range 5 {
		_, _ = start.Do(call(1+i%3, "ephemeral", fmt.Sprintf("/locks/lock-%010d", i)))
	}
	command := call(1, "ephemeral", "/locks/lock-0000000005")
	for b.Loop() {
		for range transitions {
			next := start.Clone(nil)
			_, _ = next.Do(command)
			stateOf(next, false)
		}
	}
	b.ReportMetric(float64(b.N*transitions)/b.Elapsed().Seconds(), "transitions/s")
}

// BenchmarkLargeTree has as many watches as nodes, all under one parent. A round reads eight random nodes,
// sets one, which fires its watch, and sets that watch again.
func BenchmarkLargeTree(b *testing.B) {
	const rounds = 50_000
	for _, size := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			tree, paths, random := after(connect(1)), make([]string, size), rand.New(rand.NewPCG(1, 0))
			get, set := call(1, "get", ""), call(1, "set", "")
			get.Request.Watch = true
			do := func(command backend.Command, path string) {
				command.Request.Path = path
				_, _ = tree.Do(command)
			}
			for i := range paths {
				paths[i] = fmt.Sprint("/node-", i)
				do(call(1, "create", ""), paths[i])
				do(get, paths[i])
			}
			for b.Loop() {
				for range rounds {
					for range 8 {
						do(get, paths[random.IntN(size)])
					}
					path := paths[random.IntN(size)]
					do(set, path)
					do(get, path)
				}
			}
			b.ReportMetric(float64(b.Elapsed()/time.Nanosecond)/float64(b.N*rounds*10), "ns/request")
		})
	}
}
