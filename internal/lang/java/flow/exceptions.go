package flow

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// thrown is a checked exception, or types.Unknown, that nothing has caught so far.
type thrown struct {
	pos syntax.Pos
	typ types.Type
}

func descends(class *types.Class, binary string) bool {
	return slices.ContainsFunc(class.Ancestors(), func(ancestor *types.Named) bool { return ancestor.Class.Binary == binary })
}

func isChecked(t types.Type) bool {
	class := types.ClassOf(t)
	return class != nil && descends(class, "java.lang.Throwable") &&
		!descends(class, "java.lang.RuntimeException") && !descends(class, "java.lang.Error")
}

// isBroad is true of the checked classes that take unchecked exceptions too.
func isBroad(t types.Type) bool {
	binary := types.ClassOf(t).Binary
	return binary == "java.lang.Exception" || binary == "java.lang.Throwable"
}

func isUnknown(t types.Type) bool { return types.Erase(t) == types.Unknown }

// within reports whether one is surely a kind of the other.
func within(one, other types.Type) bool {
	a, b := types.ClassOf(one), types.ClassOf(other)
	return a != nil && b != nil && a.Extends(b)
}

// covered reports whether some of the types may take an exception.
func covered(exception types.Type, by []types.Type) bool {
	return slices.ContainsFunc(by, func(t types.Type) bool { return isUnknown(t) || within(exception, t) })
}

func (w *walker) mayThrow(at syntax.Pos, list ...types.Type) {
	for _, t := range list {
		if isUnknown(t) || isChecked(t) {
			w.thrown = append(w.thrown, thrown{at, t})
		}
	}
}

func (w *walker) requireDeclared(declared []types.Type) {
	for _, t := range w.thrown {
		if !isUnknown(t.typ) && !covered(t.typ, declared) {
			w.blame(exceptions, t.pos, text.M("javac.flow.unreported", "type", t.typ.String()))
		}
	}
}

func (w *walker) throw(s *typed.Throw) {
	w.expression(s.Value)
	list := []types.Type{s.Value.TypeOf()}
	if variable, is := s.Value.(*typed.Var); is && !w.changed[variable.Local] {
		if precise, isParameter := w.caught[variable.Local]; isParameter {
			list = precise
		}
	}
	w.mayThrow(s.Pos, list...)
	w.stop()
}

func (w *walker) try(s *typed.Try) {
	before, exits, stores, throws := w.state, len(w.exits), len(w.stores), len(w.thrown)
	w.statement(s.Body)
	after, alive := w.state, w.alive
	interrupted := w.mayHaveStored(before, stores)
	w.catchThrown(s.Catches, throws)
	for _, clause := range s.Catches {
		w.state, w.alive = interrupted, true
		w.statement(clause.Body)
		after, alive = after.or(w.state), alive || w.alive
	}
	if s.Finally == nil {
		w.state, w.alive = after, alive
		return
	}
	ownExits, ownThrows := len(w.exits), len(w.thrown)
	w.state, w.alive = w.mayHaveStored(before, stores), true
	w.statement(s.Finally)
	if !w.alive { // nothing gets past it
		w.exits, w.thrown = slices.Delete(w.exits, exits, ownExits), slices.Delete(w.thrown, throws, ownThrows)
		return
	}
	for i := exits; i < ownExits; i++ {
		w.exits[i].state = w.exits[i].through(w.state)
	}
	w.state, w.alive = after.through(w.state), alive
}

// catchThrown takes away what the clauses catch of the exceptions from some index on, and notes what each can catch.
func (w *walker) catchThrown(clauses []typed.Catch, since int) {
	var inBody, earlier []types.Type
	for _, t := range w.thrown[since:] {
		if erased := types.Erase(t.typ); !slices.Contains(inBody, erased) {
			inBody = append(inBody, erased)
		}
	}
	for _, clause := range clauses {
		if clause.Local.Name == "" { // it closes a resource, and what it catches goes on from where it was thrown
			w.caught[clause.Local] = nil
			continue
		}
		var held []types.Type
		for _, t := range clause.Types {
			w.checkCatch(clause.Pos, t, earlier, inBody)
			for _, exception := range inBody {
				switch {
				case covered(exception, earlier):
				case exception == types.Unknown || within(exception, t):
					held = append(held, exception)
				case within(t, exception):
					held = append(held, t)
				}
			}
		}
		w.caught[clause.Local], earlier = held, append(earlier, clause.Types...)
	}
	escaping := slices.DeleteFunc(w.thrown[since:], func(t thrown) bool { return !isUnknown(t.typ) && covered(t.typ, earlier) })
	w.thrown = w.thrown[:since+len(escaping)]
}

func (w *walker) checkCatch(at syntax.Pos, t types.Type, earlier, inBody []types.Type) {
	related := func(exception types.Type) bool {
		return exception == types.Unknown || within(exception, t) || within(t, exception)
	}
	switch {
	case slices.ContainsFunc(earlier, func(other types.Type) bool { return within(t, other) }):
		w.blame(exceptions, at, text.M("javac.flow.already-caught", "type", t.String()))
	case isChecked(t) && !isBroad(t) && !slices.ContainsFunc(inBody, related):
		w.blame(exceptions, at, text.M("javac.flow.never-thrown", "type", t.String()))
	}
}
