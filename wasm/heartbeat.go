//go:build js && wasm

package main

import (
	"syscall/js"
	"time"

	"github.com/zkplayground/zkplayground/internal/lang/starlark"
)

const (
	// exactPulses covers a step. A replay or a search has thousands, and a message for each would slow it.
	exactPulses   = 64
	pulseInterval = 100 * time.Millisecond
)

// heartbeat tells the page's watchdog, during one request, whether silence would be the recipe's fault.
// The worker's own timer cannot fire while the engine is busy.
type heartbeat struct {
	pulses int
	last   time.Time
}

func (h *heartbeat) pulse() {
	if h.pulses++; h.pulses > exactPulses && time.Since(h.last) < pulseInterval {
		return
	}
	h.last = time.Now()
	_, running := starlark.Activity()
	js.Global().Call("postMessage", map[string]any{"inRecipe": running || h.pulses >= exactPulses})
}
