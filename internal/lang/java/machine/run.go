package machine

import (
	"fmt"
	"time"

	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
)

// Reason is why Run returned.
type Reason uint8

// The last three end the machine, and every later Run returns the same.
const (
	Waits     Reason = iota // its State says for what
	Started                 // it has started a thread, and is back in the learner's code
	Preempted               // it has had its turn, and is in one of the learner's loops
	Paused                  // it is before the point that StopAt gave
	Uncaught                // it has yet to hand the Exception to its handler, or print it, and end
	Exiting                 // it is about to run the shutdown hooks and end the process
	Finished
	Exited
	Limit
	Unsupported
)

// Stop is what came of a Run.
type Stop struct {
	Reason Reason
	// Failure is set for Uncaught, Limit and Unsupported. It is placed at the innermost line of the learner's.
	Failure   *run.Mistake
	Exception Value
}

// halt is panicked to end the machine.
type halt struct {
	reason Reason
	cause  error
}

func limit(cause error) halt { return halt{Limit, cause} }

func unsupported(what string) halt { return halt{Unsupported, text.M("jvm.unsupported", "what", what)} }

// Run runs one thread until it must stop. It does nothing unless the thread CanRun.
func (m *Machine) Run(thread int) Stop {
	t := m.threads[thread]
	switch {
	case m.end != nil:
		return *m.end
	case t.state == Ended:
		return Stop{Reason: Finished}
	case !m.CanRun(thread):
		return Stop{Reason: Waits}
	}
	m.running, m.stop = t, nil
	if t.entries > 0 {
		m.monitors = append(m.monitors, monitor{t.on, thread, t.entries})
		m.useSlot(t.on, monitorSlot, true)
	}
	if t.unparking {
		m.useThread(ofPermit, thread, true)
	}
	m.useThread(ofWaiting, thread, false)
	spun := t.state == Spinning
	t.wake()
	t.unparking = false
	m.fuel, m.filled, m.turnEnds = -stopCost, 0, m.total+slice
	var before digest.Sum
	if spun {
		before = m.Digest()
	}
	for m.stop == nil && m.end == nil && t.state == Runnable {
		m.guard(m.interpret)
	}
	m.settle()
	// Two spinning threads must not keep waking each other.
	if !spun || t.state != Spinning || before != m.Digest() {
		m.changes++
	}
	return m.conclude(t)
}

func (m *Machine) conclude(t *thread) Stop {
	if size := len(t.frames) * frameBytes; size > t.deepest {
		if m.stacks, t.deepest = m.stacks+size-t.deepest, size; m.stacks > m.limits.Heap && m.end == nil {
			m.fail(m.outOfMemory())
		}
	}
	m.running, m.hushed = nil, false
	switch {
	case m.end != nil:
		return *m.end
	case t.state == Ended:
		return Stop{Reason: Finished}
	case t.state == Runnable && m.stop.Reason != Paused:
		return *m.stop
	}
	t.work, t.readings, t.probe = 0, 0, probe{}
	if t.state == Spinning {
		t.changes = m.changes
	}
	for i := range t.frames {
		if f := &t.frames[i]; i > 0 && f.special && !f.initializes() {
			f.special = false // the host has now seen the thread that it started
		}
	}
	if t.state == Runnable {
		return *m.stop
	}
	return Stop{Reason: Waits}
}

// guard turns what is panicked under the running thread into a Java exception or the end of the machine.
func (m *Machine) guard(step func()) {
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case exception:
			m.guard(func() { m.raise(problem) })
		case halt:
			m.fail(problem)
		default:
			m.fail(halt{Unsupported, text.M("jvm.fault", "cause", fmt.Sprint(problem), "where", m.innermost())})
		}
	}()
	step()
}

func (m *Machine) innermost() string {
	if frames := m.running.frames; len(frames) > 0 {
		f := frames[len(frames)-1].describe()
		return fmt.Sprintf("%s.%s:%d", f.Class, f.Method, f.Line)
	}
	return threadClass
}

func (m *Machine) fail(h halt) {
	failure := m.mistake(m.Stack(m.running.index), h.cause)
	if placed, is := h.cause.(*run.Mistake); is { //nolint:errorlint // only one that is not wrapped can be moved
		if failure.Cause = placed.Cause; h.reason != Limit && m.innermostIsLibrary() {
			failure.Cause = text.M("jvm.in-library", "cause", placed)
		} else {
			failure.File, failure.Line, failure.Column = placed.File, placed.Line, placed.Column
		}
	}
	failure.Limit = h.reason == Limit
	m.end = &Stop{Reason: h.reason, Failure: failure}
}

func (m *Machine) innermostIsLibrary() bool {
	frames := m.running.frames
	return len(frames) == 0 || frames[len(frames)-1].code.Function.Library
}

// mistake places a cause at the innermost line of the learner's.
func (m *Machine) mistake(stack []Frame, cause error) *run.Mistake {
	for _, f := range stack {
		if !f.Library {
			return &run.Mistake{File: f.File, Line: f.Line, Cause: cause}
		}
	}
	return &run.Mistake{File: m.main.Class.Source.File, Cause: cause}
}

// chores is what the interpreter does when its fuel has run out, with every reference in a register.
// Only a loop of the learner's lets another thread in. It reports whether the thread goes on.
func (m *Machine) chores(t *thread, mayStop bool) bool {
	m.spend(1)
	m.settle()
	if !m.nearsLimit(t) {
		m.runaway = round{}
	}
	if mayStop && m.spins(t) {
		t.state = Spinning
		return false
	}
	if mayStop && m.total >= m.turnEnds {
		m.passTime(t)
		m.stop = &Stop{Reason: Preempted}
		return false
	}
	if m.filled = min(m.turnEnds-m.total, t.probe.next-t.work); m.filled <= 0 && !mayStop {
		// The next of the learner's loops is to stop, and the interpreter need not ask before then.
		m.filled, m.eager = slice, true
	} else {
		m.filled, m.eager = max(0, m.filled), m.nearsLimit(t)
	}
	m.fuel = m.filled
	return true
}

// passTime lets a turn take about what it would on a JVM. A thread that has computed for long may be waiting for a
// sleeper to stop it, so then the clock goes straight to the next timer.
func (m *Machine) passTime(t *thread) {
	m.Advance(m.now + slice*time.Nanosecond)
	if t.work < patience {
		return
	}
	var next *thread
	for _, other := range m.threads {
		if other.timed && (next == nil || other.deadline < next.deadline) {
			next = other
		}
	}
	if next != nil {
		m.Advance(min(next.deadline, m.now+time.Second))
	}
}
