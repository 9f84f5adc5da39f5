package starlark

import (
	"reflect"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/run"
)

// walker writes down all that can be reached from some values. Each object is written once and then known by the order
// in which it was met, so that equal heaps are written alike wherever they lie in memory.
type walker struct {
	digest.Buffer
	aspects run.Aspects
	uses    *uses
	met     map[any]int
	inexact bool
	// changeable holds the lists, dicts, sets and captured variables that were met.
	changeable []starlark.Value
	deadCells  []starlark.Value
}

func newWalker(aspects run.Aspects, u *uses) *walker {
	return &walker{aspects: aspects, uses: u, met: map[any]int{}}
}

// Digest implements run.Process. A process that cannot be read exactly is like no other, and not even like itself before.
func (p *process) Digest(aspects run.Aspects) digest.Sum {
	w := p.walk(aspects)
	if w.inexact {
		w.Len(p.stretches)
	}
	return w.Sum()
}

func (p *process) walk(aspects run.Aspects) *walker { return p.walkWithout(nil, aspects) }

// walkWithout leaves out what only one thread's frames can reach.
func (p *process) walkWithout(left *thread, aspects run.Aspects) *walker {
	w := newWalker(aspects, &p.program.uses)
	if aspects.Has(run.Names) {
		w.String(p.name)
		w.Int(int64(p.life), int64(p.ids))
	}
	w.value(p.shared)
	w.fields(p.globals)
	w.Len(len(p.handles))
	for _, h := range p.handles {
		w.Len(int(h.watcher))
	}
	if !aspects.Has(run.Unwatched) {
		w.Len(len(p.watchers.functions))
		for _, fn := range p.watchers.functions {
			w.value(fn)
		}
	}
	for _, t := range p.threads {
		if w.String(string(t.status.Phase)); t.status.Operation != nil && t != left {
			w.thread(t)
		}
	}
	for _, cell := range w.deadCells {
		w.deadCell(cell)
	}
	return w
}

func (w *walker) thread(t *thread) {
	t.status.Operation.Digest(&w.Buffer)
	w.all(starlark.Tuple(t.kept))
	w.Len(len(t.cursors))
	for _, c := range t.cursors {
		w.value(c.Value)
		w.Len(c.taken)
	}
	frames := t.starlark.CallStackDepth()
	for depth := 1; depth < frames; depth++ {
		switch s := t.siteAt(depth); {
		case s == nil || s.opaque:
			w.inexact = true
		case !s.tail:
			w.frame(t.starlark.DebugFrame(depth), s)
			for pending := s.pending; pending != nil; pending = pending.before {
				w.value(t.operands[slot{frames - depth, pending.number}])
			}
		}
	}
	w.Len(0)
}

func (w *walker) frame(frame starlark.DebugFrame, s *site) {
	w.Int(int64(frame.Position().Line), int64(frame.Position().Col))
	if fn, _ := frame.Callable().(*starlark.Function); fn != nil {
		w.captured(fn)
	}
	for i, binding := range s.locals {
		_, value := frame.Local(i)
		switch live := s.live.Bit(i) == 1; {
		case binding.Scope == resolve.Cell:
			if w.changeable = append(w.changeable, value); live {
				w.cell(reflect.ValueOf(value).Pointer(), outOfCell(value))
			} else {
				w.deadCells = append(w.deadCells, value)
			}
		case live:
			w.variable(binding, value)
		}
	}
}

// deadCell is a captured variable that its frame will at most write. That matters only if a closure still has it,
// or if writing it could leave it as it was: see changes.go.
func (w *walker) deadCell(cell starlark.Value) {
	id, value := reflect.ValueOf(cell).Pointer(), outOfCell(cell)
	_, shared := w.met[id]
	if object, isObject := value.(*record); !shared && (value == nil || isObject && w.met[object] == 0) {
		w.Len(-1)
		return
	}
	w.cell(id, value)
}

func (w *walker) cell(id uintptr, value starlark.Value) {
	if w.isNew(id) {
		w.value(value)
	}
}

// captured reads the interpreter's own list of cells, since its API gives their values and not which they are.
func (w *walker) captured(fn *starlark.Function) {
	cells := reflect.ValueOf(fn).Elem().FieldByName("freevars")
	for i := range fn.NumFreeVars() {
		_, value := fn.FreeVar(i)
		w.cell(cells.Index(i).Elem().Pointer(), value)
	}
}

func (w *walker) variable(variable any, value starlark.Value) {
	switch value.(type) {
	case starlark.Int, starlark.String:
		if w.uses.isFaint(variable) {
			w.String(value.Type())
			return
		}
	}
	w.value(value)
}

func (w *walker) isNew(object any) bool {
	order := w.met[object]
	if w.Len(order); order == 0 {
		w.met[object] = len(w.met) + 1
	}
	return order == 0
}

func (w *walker) value(value starlark.Value) {
	if value == nil {
		w.String("")
		return
	}
	w.String(value.Type())
	switch value := value.(type) {
	case starlark.String:
		w.String(string(value))
	case starlark.Tuple:
		w.all(value)
	case *stat:
		value.of.Digest(&w.Buffer, w.aspects.Stat())
	case *handle:
		w.Len(value.index)
	case *multiOp:
		if w.isNew(value) {
			value.request.Digest(&w.Buffer)
		}
	case *starlark.List, *starlark.Set, *starlark.Dict:
		if w.isNew(value) {
			w.changeable = append(w.changeable, value)
			w.all(contents(value))
		}
	case *starlark.Function, *starlark.Builtin, *record, *result, *stateObject:
		if w.isNew(value) {
			w.object(value)
		}
	default:
		w.String(value.String())
		w.inexact = w.inexact || !isScalar(value) && !slices.Contains(spelledOutTypes, value.Type())
	}
}

// spelledOutTypes never change, and are told apart by their text.
var spelledOutTypes = []string{"range", "module", "string.elems", "string.codepoints", "bytes.elems"}

func (w *walker) object(object starlark.Value) {
	switch object := object.(type) {
	case *starlark.Function:
		w.Int(int64(object.Position().Line), int64(object.Position().Col))
		for i := range object.NumParams() {
			w.value(object.ParamDefault(i))
		}
		w.captured(object)
	case *starlark.Builtin:
		w.String(object.Name())
		w.value(object.Receiver())
	case *record:
		if w.fields(object.fields); object.hidden != nil {
			object.hidden(&w.Buffer)
		}
	case *result:
		w.String(object.method, object.err)
		w.fields(object.fields)
	case *stateObject:
		w.Len(len(object.fields))
		for _, name := range object.fields.Keys() {
			w.String(name)
			w.variable(name, object.fields[name])
		}
	}
}

func (w *walker) all(values starlark.Tuple) {
	w.Len(len(values))
	for _, value := range values {
		w.value(value)
	}
}

func (w *walker) fields(fields starlark.StringDict) {
	w.Len(len(fields))
	for _, name := range fields.Keys() {
		w.String(name)
		w.value(fields[name])
	}
}
