package main

import (
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/text"
)

const (
	watchEvery = 20 * time.Millisecond
	// stallTicks counts looks, not time, so that a suspended or starved process is not blamed on its recipe.
	stallTicks = 100
	softHeap   = 800 << 20
	maxHeap    = 1536 << 20
)

// guarded runs work that runs a recipe. One built-in call can take any time or memory and cannot be interrupted,
// so guarded then returns without it, and the command must exit.
func guarded(work func() error) error {
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(softHeap)
	done := make(chan error, 1)
	go func() { done <- work() }()
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	var last uint64
	for stalled := 0; stalled < stallTicks; stalled++ {
		select {
		case err := <-done:
			return err
		case <-ticker.C:
		}
		if metrics.Read(heap); heap[0].Value.Uint64() > maxHeap {
			return text.M("recipe.memory", "limit", maxHeap>>20)
		}
		if stretches, running := recipe.Activity(); stretches != last || !running {
			last, stalled = stretches, 0
		}
	}
	return text.M("recipe.stalled", "limit", (stallTicks * watchEvery).Seconds())
}
