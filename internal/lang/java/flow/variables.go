package flow

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// store is the first assignment, on its path, to a blank variable.
type store struct {
	bit    int
	target typed.Expr
}

func (w *walker) bit(variable any) int {
	bit, known := w.blanks[variable]
	if !known {
		bit = w.bits
		w.blanks[variable] = bit
		w.bits++
	}
	return bit
}

func (w *walker) declareBlank(variable any) {
	bit := w.bit(variable)
	w.state = state{w.unassigned.with(bit), w.assigned.without(bit)}
}

// forget stops following a local once its initializer has run, which keeps states small.
func (w *walker) forget(local *typed.Local) {
	bit := w.blanks[local]
	delete(w.blanks, local)
	w.state = state{w.unassigned.without(bit), w.assigned.without(bit)}
	if bit == w.bits-1 {
		w.bits--
	}
}

// finalFields lists those that the function is there to assign.
func (w *walker) finalFields() (fields []*types.Field) {
	static := w.function.Method == nil
	if !static && !w.inConstructor() {
		return nil
	}
	for _, field := range w.function.Class.Fields() {
		if field.Modifiers.Has(syntax.Final) && field.IsStatic() == static && !field.Hidden {
			fields = append(fields, field)
		}
	}
	return fields
}

func hasValue(field *types.Field) bool {
	return field.HasValue || field.Owner.Kind == syntax.Enum && slices.Contains(field.Owner.Constants, field)
}

// requireFields is for a place where a constructor or a static initializer ends.
func (w *walker) requireFields(fields []*types.Field, end state, at syntax.Pos) {
	for _, field := range fields {
		switch {
		case !end.unassigned.has(w.blanks[field]) || hasValue(field):
		case field.IsStatic():
			w.blame(assignment, field.Pos, text.M("javac.flow.unassigned", "name", field.Name))
		case w.function.Method.Pos == field.Owner.Pos:
			w.blame(assignment, field.Pos, text.M("javac.flow.default-constructor", "name", field.Name))
		default:
			w.blame(assignment, at, text.M("javac.flow.unassigned", "name", field.Name))
		}
	}
}

// delegate notes that this(...) has assigned every final field.
func (w *walker) delegate(call *typed.Delegate) {
	w.construct(call.Hidden, call.Args)
	w.mayThrow(call.Pos, call.Constructor.Throws...)
	if call.Constructor.Owner == w.function.Class {
		for _, field := range w.finalFields() {
			w.setAssigned(w.blanks[field])
		}
	}
}

func (w *walker) setAssigned(bit int) {
	w.state = state{w.unassigned.without(bit), w.assigned.with(bit)}
}

func (w *walker) read(variable any, name string, at syntax.Pos) {
	if bit, blank := w.blanks[variable]; blank && w.unassigned.has(bit) && name != "" {
		w.blame(assignment, at, text.M("javac.flow.unassigned", "name", name))
	}
}

// capture is for a value that an inner class copies. The mistake is where the class uses it.
func (w *walker) capture(value typed.Expr) {
	if variable, is := value.(*typed.Var); is {
		for _, use := range variable.Local.Captured {
			if !use.ByLambda && !use.Pos.Before(variable.Pos) {
				w.read(variable.Local, variable.Local.Name, use.Pos)
				return
			}
		}
	}
	w.expression(value)
}

// parts evaluates what a target is found by.
func (w *walker) parts(target typed.Expr) {
	switch target := target.(type) {
	case *typed.Var:
	case *typed.Field:
		w.expression(target.X)
	default:
		w.expression(target)
	}
}

func (w *walker) assign(target typed.Expr) {
	switch target := target.(type) {
	case *typed.Var:
		if bit, blank := w.blanks[target.Local]; blank {
			w.assignBlank(bit, target)
		} else if w.changed[target.Local] = true; target.Local.Final {
			w.blame(attribution, target.Pos, text.M("javac.flow.final", "name", target.Local.Name))
		}
	case *typed.Field:
		w.assignField(target)
	}
}

func (w *walker) assignField(target *typed.Field) {
	field := target.Field
	bit, blank := w.blanks[field]
	switch {
	case field.Hidden:
		w.blame(captures, target.Pos, notEffectivelyFinal(false))
	case !field.Modifiers.Has(syntax.Final):
	case !blank || w.lambdas > 0 || !target.Bare && !hasValue(field) || hasValue(field) && w.assigned.has(bit):
		w.blame(attribution, target.Pos, text.M("javac.flow.final", "name", field.Name))
	default:
		w.assignBlank(bit, target)
	}
}

func (w *walker) assignBlank(bit int, target typed.Expr) {
	if w.assigned.has(bit) {
		w.assignedAgain(target, "javac.flow.assigned")
	} else if w.unassigned.has(bit) {
		w.stores = append(w.stores, store{bit, target})
	}
	w.setAssigned(bit)
}

func (w *walker) assignedAgain(target typed.Expr, key string) {
	switch target := target.(type) {
	case *typed.Var:
		if w.changed[target.Local] = true; target.Local.Final {
			w.blame(assignment, target.Pos, text.M(key, "name", target.Local.Name))
		}
	case *typed.Field:
		w.blame(assignment, target.Pos, text.M(key, "name", target.Field.Name))
	}
}

// mayHaveStored adds to a state every assignment from some point of the walk on.
func (w *walker) mayHaveStored(s state, since int) state {
	for _, store := range w.stores[since:] {
		s.assigned = s.assigned.with(store.bit)
	}
	return s
}
