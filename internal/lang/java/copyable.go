package java

import (
	"sync"
	"sync/atomic"

	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/run"
)

// A search counts states to bound its memory, and takes each for about this many bytes.
const (
	bytesInState = 1 << 10
	machineBytes = 8 << 10 // besides its heap
)

// everything is what a stretch is taken to touch, since the machine does not say.
var everything = run.Footprint{Reads: run.Heap, Writes: run.Heap}

// copyable is a program whose processes never change: each stretch runs on a copy of the machine, and runs only once.
type copyable struct {
	*Program
	aspects run.Aspects
	size    atomic.Int64
	states  sync.Map // by digest, a *process
	sequels sync.Map // by the digest of a state and an input, a *frozen
}

// frozen is a state, with the Status of one stretch that leads to it.
type frozen struct {
	*process
	of     *copyable
	sum    digest.Sum
	status *run.Status
}

// Copyable implements run.Program.
func (p *Program) Copyable(aspects run.Aspects) run.CopyableProgram {
	return &copyable{Program: p, aspects: aspects}
}

func (c *copyable) Size() int { return int(c.size.Load()) }

func (c *copyable) Stop() {}

func (c *copyable) Start(birth run.Birth) (run.Process, error) {
	started, err := c.launch(birth)
	if err != nil {
		return nil, err
	}
	return c.freeze(started), nil
}

func (c *copyable) freeze(p *process) *frozen {
	p.status.Touched = p.status.Touched.With(everything)
	f := &frozen{of: c, sum: p.Digest(c.aspects), status: p.status}
	first, known := c.states.LoadOrStore(f.sum, p)
	if c.size.Add(1); !known {
		c.size.Add(int64(machineBytes+p.machine.HeapSize()) / bytesInState)
	}
	f.process, _ = first.(*process)
	return f
}

func (f *frozen) Status() *run.Status { return f.status }

func (f *frozen) Digest(run.Aspects) digest.Sum { return f.sum }

func (f *frozen) Resume(input run.Input) (run.Process, error) {
	b := digest.Borrow()
	b.Add(f.sum)
	if input.Digest(b, f.of.aspects); f.of.aspects.Has(run.Clock) {
		b.Int(input.Now)
	}
	key := b.Finish()
	sequel, known := f.of.sequels.Load(key)
	if !known {
		next := *f.process
		next.machine, next.status = next.machine.Clone(), f.status
		next.machine.Host = &next
		if _, err := next.Resume(input); err != nil {
			return nil, err
		}
		sequel, _ = f.of.sequels.LoadOrStore(key, f.of.freeze(&next))
	}
	next, _ := sequel.(*frozen)
	return next, nil
}
