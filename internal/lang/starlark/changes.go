package starlark

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/run"
)

// The interpreter does not tell when a list or a captured variable is read or written. So every stretch is taken to read
// them all, and whether it wrote one shows in a comparison of before and after.

// contents is what a list, a set, a dict or a cell holds, one level deep.
func contents(value starlark.Value) (items starlark.Tuple) {
	switch value := value.(type) {
	case *starlark.Dict:
		return slices.Concat(value.Items()...)
	case starlark.Iterable:
		return slices.Collect(starlark.Elements(value))
	default:
		return starlark.Tuple{outOfCell(value)}
	}
}

// resumeObserved is Resume, and also says in the status whether the stretch wrote to the heap.
func (p *process) resumeObserved(input run.Input) error {
	w := p.walk(0)
	before := make([]starlark.Tuple, len(w.changeable))
	for i, object := range w.changeable {
		before[i] = contents(object)
	}
	t := p.threads[input.Thread]
	loops := p.sharedLoops(t)
	if _, err := p.Resume(input); err != nil {
		return err
	}
	if slices.ContainsFunc(loops, func(c *cursor) bool { return !slices.Contains(t.cursors, c) }) {
		p.touch(run.Footprint{Writes: run.Loops})
	}
	wrote := w.inexact
	for i, object := range w.changeable {
		wrote = wrote || !identical(before[i], contents(object))
	}
	if p.touch(run.Footprint{Reads: run.Heap | run.Loops}); wrote {
		p.touch(run.Footprint{Writes: run.Heap})
	}
	return nil
}

// sharedLoops lists a thread's for loops over what another thread can reach. Until such a loop ends, the other's write
// is an error, even one that would change nothing and so never shows in a comparison.
func (p *process) sharedLoops(t *thread) []*cursor {
	if len(t.cursors) == 0 {
		return nil
	}
	reachable := p.walkWithout(t, 0).changeable
	return slices.DeleteFunc(slices.Clone(t.cursors), func(c *cursor) bool {
		return !slices.ContainsFunc(reachable, func(object starlark.Value) bool { return identical(object, c.Value) })
	})
}

func identical(x, y starlark.Value) bool {
	if tuple, ok := x.(starlark.Tuple); ok {
		other, ok := y.(starlark.Tuple)
		return ok && slices.EqualFunc(tuple, other, identical)
	}
	return x == y
}
