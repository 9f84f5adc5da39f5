package machine

import (
	"runtime"
	"time"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Limits end a program that runs away. None of them depends on real time.
type Limits struct {
	// Instructions bounds what one thread does without waiting, and what all do between two answers or timers.
	Instructions int
	Depth        int // of calls; deeper is a StackOverflowError
	Heap         int // bytes that can be reached
	Threads      int // alive at once; four times as many may be started in all
	Output       int // bytes
}

// DefaultLimits are reached within about two seconds, which in a browser is fewer instructions.
var DefaultLimits = Limits{Instructions: defaultInstructions(), Depth: 12000, Heap: 64 << 20, Threads: 1024, Output: 4 << 20}

// BrowserInstructions is the default of Limits.Instructions there.
const BrowserInstructions = 50_000_000

func defaultInstructions() int {
	if runtime.GOARCH == "wasm" {
		return BrowserInstructions
	}
	return 250_000_000
}

// What things cost, in instructions.
const (
	stopCost   = 1000
	throwCost  = 200
	writeCost  = 100
	nativeCost = 3
	helpCost   = 3
	callCost   = 2
	// slice is how long a thread runs before it is Preempted.
	slice = 50_000
	// patience is how long a thread computes before it is taken to be waiting for another's timer.
	patience = 20_000_000
)

// After freeReadings of the clock without a wait, each takes readingTime.
const (
	freeReadings = 200
	readingTime  = 100 * time.Microsecond
)

// meter counts instructions. The interpreter only burns fuel, and settles when that has run out.
type meter struct {
	fuel, filled int
	total        int
	stretch      int // since the last answer or timer
	turnEnds     int // the total at which the running thread is Preempted
	// eager says that the next of the learner's loops has chores to do, whatever fuel is left.
	eager   bool
	runaway round // the outermost loop that has gone round since the limit came near
}

// round is the end of one of the learner's loops.
type round struct {
	thread, depth int
	pc            int32
	place         Frame
}

// nearsLimit is true for the last hundredth of the instructions, in which every round of a loop is noted.
// It begins two slices early, since it may be asked only once in each.
func (m *Machine) nearsLimit(t *thread) bool {
	return max(m.stretch, t.work) > m.limits.Instructions-m.limits.Instructions/100-2*slice
}

// noteRound finds the loop to blame. Those inside it end, and those around it no longer go round.
func (m *Machine) noteRound(t *thread, f *frame) {
	if f.code.Function.Library || !m.nearsLimit(t) {
		return
	}
	known, depth := &m.runaway, len(t.frames)
	if known.depth == 0 || known.thread != t.index || depth < known.depth || depth == known.depth && f.pc > known.pc {
		*known = round{t.index, depth, f.pc, f.describe()}
	}
}

func (m *Machine) endless() halt {
	cause := text.M("jvm.endless", "limit", m.limits.Instructions/1_000_000)
	if m.runaway.depth == 0 {
		return limit(cause)
	}
	return limit(m.mistake([]Frame{m.runaway.place}, cause))
}

// Work is how many instructions the machine has run, with natives and allocations at their equivalent.
func (m *Machine) Work() int { return m.total }

func (m *Machine) settle() {
	used := m.filled - m.fuel
	m.total, m.stretch, m.fuel, m.filled = m.total+used, m.stretch+used, 0, 0
	if m.running != nil {
		m.running.work += used
	}
}

// burn leaves a machine at rest alone, since many may be reading it.
func (m *Machine) burn(work int) {
	if m.running != nil {
		m.fuel -= work
	}
}

// interruptLoop has the interpreter stop for its chores at the next call or loop.
func (m *Machine) interruptLoop() { m.filled, m.fuel = m.filled-m.fuel, 0 }

// progress notes that the outside has moved, so that the program is not looping by itself.
func (m *Machine) progress() { m.stretch, m.changes = 0, m.changes+1 }

func (m *Machine) spend(work int) {
	if m.fuel -= work; m.fuel < 0 && m.running != nil {
		m.settle()
		if max(m.stretch, m.running.work) > m.limits.Instructions {
			panic(m.endless())
		}
	}
}

// Reserve ends the run if so many more bytes cannot fit in the heap. A native calls it before it builds something big.
func (m *Machine) Reserve(bytes int) {
	// Half of the heap's size may be garbage, and it may have been collected just short of the limit.
	if m.running != nil && (bytes > m.limits.Heap || m.size+bytes > 3*m.limits.Heap) {
		panic(m.outOfMemory())
	}
}

func (m *Machine) outOfMemory() halt { return limit(text.M("jvm.memory", "limit", m.limits.Heap>>20)) }
