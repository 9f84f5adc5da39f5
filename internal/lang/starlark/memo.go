package starlark

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/run"
)

// memo is a Program for a search. A process is a pure function of its state and an input, so memo keeps each state that
// it has met with what each input made of it, and runs Starlark only for a pair that is new. Its processes never change,
// which lets a whole run be copied. Several goroutines may use it at once.
type memo struct {
	*Program
	aspects run.Aspects

	mutex  sync.Mutex
	starts map[run.Birth]*transition
	states map[digest.Sum]*remembered
	// newest are the states that may still have their process, which holds all of a client's values.
	newest [256]*remembered
	size   atomic.Int64
}

// remembered is a state of a process.
type remembered struct {
	sum       digest.Sum
	unwatched digest.Sum  // see run.Unwatched
	origin    *transition // the first that led here
	process   atomic.Pointer[process]
	known     atomic.Pointer[[]sequel]
}

type sequel struct {
	input digest.Sum
	*transition
}

// transition is a run.Process: a state, with the stretch that has just led to it.
type transition struct {
	memo   *memo
	to     *remembered
	status *run.Status
	frozen *frozenState

	birth run.Birth // if from is nil
	from  *remembered
	input run.Input
}

// Copyable implements run.Program.
func (p *Program) Copyable(aspects run.Aspects) run.CopyableProgram {
	return &memo{Program: p, aspects: aspects, starts: map[run.Birth]*transition{}, states: map[digest.Sum]*remembered{}}
}

func (m *memo) Size() int { return int(m.size.Load()) }

// stepCost is about how many of Java's instructions take as long as a step.
const stepCost = 5

func (m *memo) Work() int64 { return stepCost * m.steps.Load() }

func (m *memo) Start(birth run.Birth) (run.Process, error) {
	m.mutex.Lock()
	known := m.starts[birth]
	m.mutex.Unlock()
	if known != nil {
		return known, nil
	}
	started, err := m.start(birth)
	if err != nil {
		return nil, err
	}
	t := &transition{memo: m, birth: birth}
	var history digest.Buffer
	history.Int(int64(birth.Client), int64(birth.Life))
	birth.Handle.Digest(&history, m.aspects)
	if err := m.learn(t, started, history); err != nil {
		return nil, err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.starts[birth] = t
	return t, nil
}

func (t *transition) Resume(input run.Input) (run.Process, error) {
	b := digest.Borrow()
	input.Digest(b, t.memo.aspects)
	key := b.Finish()
	if known := t.to.known.Load(); known != nil {
		for i := range *known {
			if (*known)[i].input == key {
				return (*known)[i].transition, nil
			}
		}
	}
	return t.memo.explore(t.to, input, key)
}

func (m *memo) explore(from *remembered, input run.Input, key digest.Sum) (*transition, error) {
	p, err := m.revive(from)
	if err != nil {
		return nil, err
	}
	if err := p.resumeObserved(input); err != nil {
		return nil, err
	}
	input.Handles, input.Held = slices.Clone(input.Handles), slices.Clone(input.Held)
	t := &transition{memo: m, from: from, input: input}
	var history digest.Buffer
	history.Add(from.sum)
	history.Add(key)
	if err := m.learn(t, p, history); err != nil {
		return nil, err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	known := *cmp.Or(from.known.Load(), new([]sequel))
	from.known.Store(new(append(known, sequel{key, t}))) // readers never look past the length that they loaded
	return t, nil
}

// learn files the state that a process has come to. One that cannot be read exactly is known by its history.
func (m *memo) learn(t *transition, p *process, history digest.Buffer) (err error) {
	t.status = p.status
	if len(m.setting.Checks) > 0 {
		if t.frozen, err = p.freeze(); err != nil {
			p.Stop()
			return err
		}
		t.frozen.sum = new(t.frozen.Digest(m.aspects))
	}
	sum, unwatched := history.Sum(), history.Sum()
	if w := p.walk(m.aspects); !w.inexact {
		if sum = w.Sum(); len(p.watchers.numbers) > 1 ||
			slices.ContainsFunc(p.status.Threads, func(t run.ThreadStatus) bool { return t.Operation != nil && t.Operation.Timed }) {
			unwatched = p.walk(m.aspects | run.Unwatched).Sum()
		} else {
			unwatched = sum // only a process that may be piling up watchers is asked about
		}
	}
	m.size.Add(1)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if t.to = m.states[sum]; t.to != nil {
		p.Stop()
		return nil
	}
	t.to = &remembered{sum: sum, unwatched: unwatched, origin: t}
	t.to.process.Store(p)
	oldest := &m.newest[len(m.states)%len(m.newest)]
	(*oldest).stopProcess()
	m.states[sum], *oldest = t.to, t.to
	return nil
}

// revive returns a process in a state. A coroutine cannot be copied, so only the first to ask gets the one that
// reached it, and the others get one that has been replayed.
func (m *memo) revive(state *remembered) (*process, error) {
	if suspended := state.process.Swap(nil); suspended != nil {
		return suspended, nil
	}
	if state.origin.from == nil {
		return m.start(state.origin.birth)
	}
	p, err := m.revive(state.origin.from)
	if err == nil {
		_, err = p.Resume(state.origin.input)
	}
	return p, err
}

func (r *remembered) stopProcess() {
	if r == nil {
		return
	}
	if suspended := r.process.Swap(nil); suspended != nil {
		suspended.Stop()
	}
}

// Stop ends the coroutines that the memo still has.
func (m *memo) Stop() {
	for _, r := range m.newest {
		r.stopProcess()
	}
}

func (t *transition) Status() *run.Status        { return t.status }
func (t *transition) State() (run.State, error)  { return t.frozen, nil }
func (*transition) Variables(int) []run.Variable { return nil }
func (*transition) Fields() []run.Variable       { return nil }
func (*transition) Stop()                        {}

func (t *transition) Digest(aspects run.Aspects) digest.Sum {
	if aspects.Has(run.Unwatched) {
		return t.to.unwatched
	}
	return t.to.sum
}
