package recipe

import (
	"sync"
	"sync/atomic"

	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Memo is a Starter for the bug finder. A client's code is a pure function of the inputs it has had, in order, so
// Memo keeps a tree of those histories and runs Starlark only for one that is new. Its runners never change,
// which lets a whole stage be copied. Several goroutines may use it at once.
type Memo struct {
	program *Program
	mutex   sync.RWMutex
	known   map[digest.Sum]*Recalled
	passed  map[trial]struct{}
	// newest are the histories that may still have their process, which holds all of a client's values.
	newest [256]*Recalled
}

// Recalled is a client's code after one history of inputs.
type Recalled struct {
	History digest.Sum

	memo    *Memo
	status  *Status
	state   *State
	process atomic.Pointer[Runner]

	// The way here: a start, or a parent and an input.
	index, life int
	parent      *Recalled
	input       Input
}

// NewMemo returns an empty Memo.
func NewMemo(p *Program) *Memo {
	return &Memo{program: p, known: map[digest.Sum]*Recalled{}, passed: map[trial]struct{}{}}
}

// Len is the number of histories kept.
func (m *Memo) Len() int {
	m.mutex.RLock()
	defer m.mutex.RUnlock()
	return len(m.known)
}

// Start implements Starter.
func (m *Memo) Start(index, life int, handle HandleView) (Runner, error) {
	var b digest.Buffer
	b.Int(int64(index), int64(life))
	return m.recall(b, &Recalled{index: index, life: life, input: Input{Handle: handle}})
}

// Resume implements Runner.
func (r *Recalled) Resume(input Input) (Runner, error) {
	b := make(digest.Buffer, 0, 192)
	b.Add(r.History)
	return r.memo.recall(b, &Recalled{index: r.index, life: r.life, parent: r, input: input})
}

// Status implements Runner.
func (r *Recalled) Status() *Status { return r.status }

// State implements Runner. It is nil if the program has no checks to read it.
func (r *Recalled) State() (*State, error) { return r.state, nil }

// Stop implements Runner.
func (*Recalled) Stop() {}

func (m *Memo) recall(b digest.Buffer, way *Recalled) (Runner, error) {
	m.program.digestInput(&b, &way.input)
	way.History = b.Sum()
	m.mutex.RLock()
	known := m.known[way.History]
	m.mutex.RUnlock()
	if known != nil {
		return known, nil
	}
	return m.learn(way)
}

func (m *Memo) learn(r *Recalled) (Runner, error) {
	process, err := m.reach(r)
	if err != nil {
		return nil, err
	}
	r.memo, r.status = m, process.Status()
	if len(m.program.Checks) > 0 {
		if r.state, err = process.State(); err != nil {
			process.Stop()
			return nil, err
		}
	}
	r.process.Store(&process)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	oldest := &m.newest[len(m.known)%len(m.newest)]
	(*oldest).stopProcess()
	m.known[r.History], *oldest = r, r
	return r, nil
}

// reach runs a history's code. A coroutine cannot be copied, so only a history's first child can go on with
// its process, and the others replay from the start.
func (m *Memo) reach(r *Recalled) (process Runner, err error) {
	if r.parent == nil {
		return m.program.Start(r.index, r.life, r.input.Handle)
	}
	if suspended := r.parent.process.Swap(nil); suspended != nil {
		process = *suspended
	} else if process, err = m.reach(r.parent); err != nil {
		return nil, err
	}
	if _, err := process.Resume(r.input); err != nil {
		process.Stop()
		return nil, err
	}
	return process, nil
}

func (r *Recalled) stopProcess() {
	if r == nil {
		return
	}
	if suspended := r.process.Swap(nil); suspended != nil {
		(*suspended).Stop()
	}
}

// Stop ends the coroutines that the Memo still has.
func (m *Memo) Stop() {
	for _, r := range m.newest {
		r.stopProcess()
	}
}

func (p *Program) digestInput(b *digest.Buffer, input *Input) {
	b.Int(int64(input.Thread), int64(input.Choice), input.Handle.SessionID, int64(input.Handle.Timeout))
	b.String(string(input.Handle.State))
	b.Bool(input.Task != nil, input.Stored.Stale, input.Stored.value != nil)
	if input.Stored.value != nil {
		b.String(input.Stored.value.String())
	}
	if input.Task != nil {
		p.DigestTask(b, *input.Task)
	}
	p.digestResponse(b, &input.Response)
}

// DigestTask adds what the recipe could tell about a task.
func (p *Program) DigestTask(b *digest.Buffer, task Task) {
	b.Int(int64(task.Function), int64(task.Handle), int64(task.Event.Type), int64(task.Event.State))
	b.String(task.Event.Path)
	b.Bool(task.Response != nil)
	if task.Response != nil {
		p.digestResponse(b, task.Response)
	}
}

func (p *Program) digestResponse(b *digest.Buffer, response *proto.Response) {
	b.Int(int64(response.Op), int64(response.Err), int64(response.Count))
	b.String(response.Path)
	b.Bytes(response.Data)
	for _, list := range [][]string{response.Children, ACLEntries(response.ACL), Identities(*response)} {
		b.Len(len(list))
		b.String(list...)
	}
	b.Bool(response.Stat != nil)
	if response.Stat != nil && p.Reads("stat") {
		p.digestStat(b, response.Stat)
	}
	b.Len(len(response.Results))
	for i := range response.Results {
		p.digestResponse(b, &response.Results[i])
	}
}

// digestStat leaves out the fields that the recipe never names.
func (p *Program) digestStat(b *digest.Buffer, s *proto.Stat) {
	for i, number := range statNumbers(s) {
		if p.readsStat[i] {
			b.Int(number)
		}
	}
}
