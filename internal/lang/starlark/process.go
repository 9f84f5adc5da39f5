package starlark

import (
	"errors"
	"iter"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/run"
)

// process is one client's own copy of the recipe. Its first thread runs the client's function, and each handle has an
// event thread after that.
type process struct {
	program  *Program
	sight    *run.Sight
	name     string
	part     string // the declared client whose function it runs
	life     int
	main     starlark.Callable
	globals  starlark.StringDict
	shared   *stateObject
	handles  []*handle
	threads  []*thread
	watchers watchers
	ids      int

	status    *run.Status
	frozen    *frozenState
	stretches int
}

type thread struct {
	process  *process
	index    int
	starlark *starlark.Thread
	next     func() (*run.Operation, bool)
	stop     func()
	yield    func(*run.Operation) bool

	status run.ThreadStatus
	passes func() bool // for a wait: whether it is over
	result run.Result
	err    error

	// What the interpreter keeps out of sight: see sites.go.
	operands map[slot]starlark.Value
	cursors  []*cursor
	kept     []starlark.Value // by the built-in that is suspended
}

var errStopped = errors.New("stopped")

// Start implements run.Program. It runs the top level for one client, and then its function.
func (p *Program) Start(birth run.Birth) (run.Process, error) { return p.start(birth) }

func (p *Program) start(birth run.Birth) (*process, error) {
	started := &process{
		program: p, sight: birth.Sight, name: p.setting.Clients[birth.Client].Name, part: p.parts[birth.Client],
		life: birth.Life, status: &run.Status{},
	}
	started.shared = &stateObject{touch: started.touch}
	started.threads = []*thread{{process: started}}
	first := started.addHandle(birth.Handle)
	top := newThread(&scope{program: p, starting: started})
	var err error
	metered(top, func() { started.globals, err = p.code.Init(top, predeclaredWith(started.shared)) })
	if err != nil {
		return nil, runtimeError(top, err)
	}
	started.threads[run.Main].launch(started.main, first)
	return started, started.run(started.threads[run.Main])
}

func (p *process) adopt(name string, main, watcher starlark.Callable) {
	if name == p.part {
		p.main, p.handles[0].watcher = main, p.watchers.number(watcher)
	}
}

func (p *process) addHandle(view run.HandleView) *handle {
	h := &handle{process: p, index: len(p.handles), view: view}
	p.handles = append(p.handles, h)
	p.threads = append(p.threads, &thread{process: p, index: len(p.threads), status: run.ThreadStatus{Event: true, Handle: h.index, Phase: run.Idle}})
	return h
}

func (p *process) touch(footprint run.Footprint) { p.status.Touched = p.status.Touched.With(footprint) }

func (t *thread) launch(fn starlark.Callable, argument starlark.Value) {
	*t = thread{process: t.process, index: t.index, status: t.status}
	t.starlark = newThread(&scope{program: t.process.program, thread: t})
	t.next, t.stop = iter.Pull(func(yield func(*run.Operation) bool) {
		t.yield = yield
		_, t.err = starlark.Call(t.starlark, fn, starlark.Tuple{argument}, nil)
	})
}

// Status implements run.Process.
func (p *process) Status() *run.Status { return p.status }

// Resume implements run.Process.
func (p *process) Resume(input run.Input) (run.Process, error) {
	p.status, p.frozen = &run.Status{}, nil
	p.stretches++
	for i, view := range input.Handles {
		p.handles[i].view = view
	}
	t := p.threads[input.Thread]
	if task := input.Task; task != nil {
		argument := eventValue(task.Event, p.handles[task.Handle])
		if task.Response != nil {
			argument = resultValue(task.Response, p.sight)
		}
		t.launch(p.watchers.functions[task.Function-1], argument)
	}
	if t.result, t.status.Operation = input.Result, nil; input.Tidy {
		p.watchers.keepOnly(append(p.ownWatchers(), input.Held...))
	}
	return p, p.run(t)
}

// ownWatchers lists those that the process has yet to hand over, or may hand over again.
func (p *process) ownWatchers() (numbers []client.Watcher) {
	for _, h := range p.handles {
		numbers = append(numbers, h.watcher)
	}
	for _, t := range p.threads {
		if operation := t.status.Operation; operation != nil && operation.Call != nil {
			numbers = append(numbers, operation.Call.Watcher, operation.Call.Callback)
		}
	}
	return numbers
}

func (p *process) run(t *thread) error {
	var suspended bool
	metered(t.starlark, func() { t.status.Operation, suspended = t.next() })
	if !suspended {
		t.finish()
	}
	for _, other := range p.threads {
		if other.status.Operation != nil {
			other.status.Phase = run.Ready
			if other.passes != nil && !other.passes() {
				other.status.Phase = run.Waiting
			}
		}
		p.status.Threads = append(p.status.Threads, other.status)
	}
	if failure := p.status.Failure; failure != nil && failure.Limit {
		p.Stop()
		return failure
	}
	return nil
}

func (t *thread) finish() {
	t.status = run.ThreadStatus{Event: t.status.Event, Handle: t.status.Handle, Phase: run.Done}
	if t.err != nil {
		t.process.status.Failure = runtimeError(t.starlark, t.err)
	}
	switch failure := t.process.status.Failure; {
	case t.status.Event:
		t.status.Phase = run.Idle // Java logs a watcher's exception and takes the next event
	case failure != nil:
		t.status.Phase, t.status.Line, t.status.Failure = run.Failed, failure.Line, failure
	}
}

// Stop implements run.Process. A process that is not stopped leaks its coroutines.
func (p *process) Stop() {
	for _, t := range p.threads {
		if t.stop != nil {
			t.stop()
		}
	}
}

// perform suspends the calling thread until the operation has been carried out. The caller names the values that it
// will use afterwards.
func (c call) perform(operation *run.Operation, passes func() bool, kept ...starlark.Value) (run.Result, error) {
	t := c.thread
	if t == nil {
		return run.Result{}, text.M("recipe.outside-client", "name", c.name)
	}
	if operation.Call != nil {
		operation.Call.Thread = t.index
	}
	t.passes, t.kept, t.status.Line, t.status.PollsAt = passes, kept, 0, t.pollsAt(1)
	for depth := 1; t.status.Line == 0 && depth < c.caller.CallStackDepth(); depth++ {
		t.status.Line = int(c.caller.CallFrame(depth).Pos.Line)
	}
	if t.process.program.isSetting { // the line is not the recipe's
		t.status.File = t.process.program.code.Filename()
	}
	if !t.yield(operation) {
		return run.Result{}, errStopped
	}
	return t.result, nil
}

// pass performs an operation that has no result.
func (c call) pass(operation *run.Operation, passes func() bool, kept ...starlark.Value) (starlark.Value, error) {
	_, err := c.perform(operation, passes, kept...)
	return starlark.None, err
}

// touch notes what the running stretch has used, if it is a client's.
func (c call) touch(footprint run.Footprint) {
	if c.thread != nil {
		c.thread.process.touch(footprint)
	}
}
