package starlark

import (
	"sync/atomic"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// scope is what a built-in function needs to know about the Starlark thread that calls it.
type scope struct {
	program    *Program
	declaring  bool                // the file's first run, whose declarations count
	checksOnly bool                // it is a lesson's checks
	starting   *process            // the top level is being run for this client
	thread     *thread             // a client's thread is running
	judges     []starlark.Callable // declared by this file
	deadline   uint64
	runaway    round
	passed     error // the limit that was passed
}

func newThread(s *scope) *starlark.Thread {
	thread := &starlark.Thread{OnMaxSteps: enforceLimits}
	thread.SetLocal("scope", s)
	return thread
}

func scopeOf(thread *starlark.Thread) *scope {
	s, _ := thread.Local("scope").(*scope)
	return s
}

// enforceLimits runs often enough to catch the first call that is too deep, since a call takes a step.
func enforceLimits(thread *starlark.Thread) {
	s := scopeOf(thread)
	room := MaxDepth - thread.CallStackDepth()
	switch {
	case room < 0:
		_ = passLimit(thread, text.M("recipe.too-deep", "limit", MaxDepth))
	case thread.Steps > s.deadline:
		_ = passLimit(thread, text.M("recipe.too-long", "limit", "1,000,000"))
	default:
		thread.SetMaxExecutionSteps(thread.Steps + uint64(room) + 1)
	}
}

func passLimit(thread *starlark.Thread, limit error) error {
	scopeOf(thread).passed = limit
	thread.Cancel("limit")
	return limit
}

var begun, ended atomic.Uint64

// Pulse is called before and after each stretch of recipe code. A browser's worker has one thread and cannot watch
// Activity, so it sets this, before it runs any recipe, to show that it is alive.
var Pulse = func() {}

// metered gives a thread a fresh allowance of steps and runs a stretch of its code.
func metered(thread *starlark.Thread, run func()) {
	s := scopeOf(thread)
	s.deadline, s.runaway = thread.Steps+MaxSteps, round{}
	thread.SetMaxExecutionSteps(thread.Steps + 1)
	begun.Add(1)
	defer Pulse()
	defer ended.Add(1)
	Pulse()
	before := thread.Steps
	run()
	s.program.steps.Add(int64(thread.Steps - before))
}

// Activity counts the stretches of recipe code that have ended, and says whether one is running. One built-in
// call can take any time or memory without using a step, so whoever runs recipes must watch this from outside.
func Activity() (stretches uint64, running bool) {
	stretches = ended.Load()
	return stretches, begun.Load() > stretches
}
