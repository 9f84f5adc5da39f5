package recipe

import (
	"cmp"
	"errors"
	"iter"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/client"
)

// Process is one client's own copy of the recipe, with a coroutine for each thread.
type Process struct {
	program *Program
	name    string
	part    string // the declared client whose function it runs
	life    int
	main    starlark.Callable
	shared  *stateObject
	handles []*handle
	threads [2]thread
	status  *Status
	frozen  *State
	ids     int

	// functions holds watchers and callbacks by number. Identity is the function object's, as in Java.
	functions []starlark.Callable
	numbers   map[starlark.Callable]client.Watcher
}

type thread struct {
	process  *Process
	starlark *starlark.Thread
	next     func() (*Operation, bool)
	stop     func()
	yield    func(*Operation) bool

	status ThreadStatus
	passes func() bool // for a wait: whether it is over
	input  Input
	err    error
}

var errStopped = errors.New("stopped")

// Start runs the top level for one client, and then its function up to the first operation.
func (p *Program) Start(index, life int, view HandleView) (Runner, error) {
	process := &Process{
		program: p, name: p.Clients[index].Name, part: cmp.Or(p.Clients[index].part, p.Clients[index].Name),
		life: life, shared: &stateObject{},
		numbers: map[starlark.Callable]client.Watcher{}, status: &Status{},
	}
	first := &handle{process: process, view: view}
	process.handles = []*handle{first}
	top := newThread(&scope{program: p, starting: process})
	var err error
	metered(top, func() { _, err = p.code.Init(top, predeclaredWith(process.shared)) })
	if err != nil {
		return nil, runtimeError(top, err)
	}
	process.threads[Events].status.Phase = Idle
	process.launch(App, process.main, first)
	return process, process.run(App)
}

func (p *Process) adopt(name string, main, watcher starlark.Callable) {
	if name == p.part {
		p.main, p.handles[0].watcher = main, p.number(watcher)
	}
}

func (p *Process) number(fn starlark.Callable) client.Watcher {
	if fn != nil && p.numbers[fn] == 0 {
		p.functions = append(p.functions, fn)
		p.numbers[fn] = client.Watcher(len(p.functions))
	}
	return p.numbers[fn]
}

func (p *Process) launch(which Thread, fn starlark.Callable, argument starlark.Value) {
	t := &p.threads[which]
	*t = thread{process: p}
	t.starlark = newThread(&scope{program: p.program, thread: t})
	t.next, t.stop = iter.Pull(func(yield func(*Operation) bool) {
		t.yield = yield
		_, t.err = starlark.Call(t.starlark, fn, starlark.Tuple{argument}, nil)
	})
}

// Status implements Runner.
func (p *Process) Status() *Status { return p.status }

// Resume implements Runner.
func (p *Process) Resume(input Input) (Runner, error) {
	p.status, p.frozen = &Status{}, nil
	p.handles[len(p.handles)-1].view = input.Handle
	if task := input.Task; task != nil {
		argument := eventValue(task.Event, p.handles[task.Handle])
		if task.Response != nil {
			argument = resultValue(*task.Response)
		}
		p.launch(Events, p.functions[task.Function-1], argument)
	}
	p.threads[input.Thread].input = input
	return p, p.run(input.Thread)
}

func (p *Process) run(which Thread) error {
	t := &p.threads[which]
	var suspended bool
	metered(t.starlark, func() { t.status.Operation, suspended = t.next() })
	if !suspended {
		t.status = ThreadStatus{Phase: Done}
		if t.err != nil {
			p.status.Failure = runtimeError(t.starlark, t.err)
			t.status = ThreadStatus{Phase: Failed, Line: p.status.Failure.Line, Failure: p.status.Failure}
		}
		if which == Events {
			t.status = ThreadStatus{Phase: Idle} // Java logs a watcher's exception and takes the next event
		}
	}
	for i := range p.threads {
		other := &p.threads[i]
		if other.status.Operation != nil {
			other.status.Phase = Ready
			if other.passes != nil && !other.passes() {
				other.status.Phase = Waiting
			}
		}
		p.status.Threads[i] = other.status
	}
	if failure := p.status.Failure; failure != nil && failure.Limit {
		p.Stop()
		return failure
	}
	return nil
}

// Stop implements Runner. A process that is not stopped leaks its coroutines.
func (p *Process) Stop() {
	for i := range p.threads {
		if stop := p.threads[i].stop; stop != nil {
			stop()
		}
	}
}

// perform suspends the calling thread until the stage has carried the operation out.
func (c call) perform(operation *Operation, passes func() bool) (Input, error) {
	t := c.thread
	if t == nil {
		return Input{}, text.M("recipe.outside-client", "name", c.name)
	}
	t.passes, t.status.Line = passes, 0
	for depth := 1; t.status.Line == 0 && depth < c.caller.CallStackDepth(); depth++ {
		t.status.Line = int(c.caller.CallFrame(depth).Pos.Line)
	}
	if !t.yield(operation) {
		return Input{}, errStopped
	}
	return t.input, nil
}

// pass performs an operation that has no result.
func (c call) pass(operation *Operation, passes func() bool) (starlark.Value, error) {
	_, err := c.perform(operation, passes)
	return starlark.None, err
}
