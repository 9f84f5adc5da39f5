// Package flow finds the mistakes that depend on the paths through checked code: a statement that cannot be reached, a
// missing return, a variable that is read too early or assigned too often, and a checked exception that nothing takes.
package flow

import (
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// Check is given all the learner's classes, local and anonymous ones too. It returns the mistake that javac would
// report first, as a *run.Mistake, or an error of the program's.
func Check(program typed.Program, classes []*types.Class) error {
	var tops []*types.Class
	verdicts := map[*types.Class]*verdict{}
	for _, class := range classes {
		top := class
		for top.Outer != nil {
			top = top.Outer
		}
		if verdicts[top] == nil {
			tops, verdicts[top] = append(tops, top), &verdict{}
		}
		if err := checkClass(program, class, verdicts[top]); err != nil {
			return err
		}
	}
	for _, top := range tops {
		if v := verdicts[top]; v.cause != nil {
			return v.pos.Mistake(top.File, v.cause)
		}
	}
	return nil
}

// pass is a kind of mistake. javac looks for them in this order, through the whole of a top-level class.
type pass uint8

const (
	attribution pass = iota
	reachability
	assignment
	exceptions
	captures
)

// verdict keeps the first mistake.
type verdict struct {
	pass  pass
	pos   syntax.Pos
	cause error
}

// blame is for mistakes that are found in javac's order.
func (v *verdict) blame(pass pass, pos syntax.Pos, cause error) {
	if v.cause == nil || pass < v.pass {
		*v = verdict{pass, pos, cause}
	}
}

// merge is for those that are not.
func (v *verdict) merge(other verdict) {
	if other.cause != nil && (v.cause == nil || other.pass < v.pass || other.pass == v.pass && other.pos.Before(v.pos)) {
		*v = other
	}
}

// maxConstructing bounds the expressions in all of a class's constructors, each of which repeats its initializers.
const maxConstructing = 1_000_000

func checkClass(program typed.Program, class *types.Class, v *verdict) error {
	initializer, err := program.Initializer(class)
	if err != nil {
		return err
	}
	if initializer == nil {
		initializer = &typed.Function{Class: class, Static: true, Body: &typed.Block{}}
	}
	checkFunction(initializer, v)
	constructing := 0
	for _, name := range class.Reader.MethodNames() {
		for _, method := range class.Methods(name) {
			if method.Modifiers.Has(syntax.Abstract | syntax.Native) {
				continue
			}
			function, err := program.Body(method)
			if err != nil {
				return err
			}
			if size := checkFunction(function, v); name == types.Constructor {
				if constructing += size; constructing > maxConstructing {
					return method.Pos.Mistake(class.File, text.M("javac.flow.too-large"))
				}
			}
		}
	}
	return nil
}

// walker follows one method or initializer, with the lambdas in it, in the order that it runs.
type walker struct {
	verdict
	state
	alive bool // the language's rules say that this place can be reached

	function *typed.Function
	size     int    // the expressions so far
	lambdas  int    // around this place
	exits    []exit // jumps whose targets lie further out
	thrown   []thrown

	blanks  map[any]int // the bits of the *typed.Local and *types.Field that are declared without a value
	bits    int         // how many are in use
	stores  []store
	changed map[*typed.Local]bool         // they are not effectively final
	caught  map[*typed.Local][]types.Type // what a catch's parameter can hold
}

// checkFunction returns how many expressions the function has.
func checkFunction(function *typed.Function, v *verdict) int {
	w := walk(function, map[*typed.Local]bool{})
	// What "throw e" throws depends on whether e is ever assigned, which may come to light only later.
	for local := range w.caught {
		if w.changed[local] {
			w = walk(function, w.changed)
			break
		}
	}
	for local := range w.changed {
		for _, use := range local.Captured {
			v.merge(verdict{captures, use.Pos, notEffectivelyFinal(use.ByLambda)})
		}
	}
	v.merge(w.verdict)
	return w.size
}

func notEffectivelyFinal(byLambda bool) error {
	if byLambda {
		return text.M("javac.flow.lambda-capture")
	}
	return text.M("javac.flow.inner-capture")
}

func walk(function *typed.Function, changed map[*typed.Local]bool) *walker {
	w := &walker{alive: true, function: function, changed: changed, blanks: map[any]int{}, caught: map[*typed.Local][]types.Type{}}
	fields := w.finalFields()
	for _, field := range fields {
		w.declareBlank(field)
	}
	w.statement(function.Body)
	if w.alive && returnsValue(function) {
		w.blame(reachability, function.Body.End, text.M("javac.flow.missing-return"))
	}
	if last := len(function.Body.Stmts) - 1; !w.alive && function.Method == nil {
		w.blame(reachability, function.Body.Stmts[last].At(), text.M("javac.flow.initializer"))
	}
	w.requireFields(fields, w.state, function.Body.End)
	for _, exit := range w.exits {
		w.requireFields(fields, exit.state, exit.pos)
	}
	// What the initializers of an anonymous class throw needs no declaring.
	if function.Class.Name != "" || !w.inConstructor() {
		w.requireDeclared(function.Throws)
	}
	return w
}

func returnsValue(function *typed.Function) bool {
	return function.Result != nil && function.Result != types.Void && (function.Result != types.Unknown || function.Method != nil)
}

func (w *walker) inConstructor() bool {
	return w.function.Method != nil && w.function.Method.Name == types.Constructor
}

// lambda checks the body where it stands. It sees which variables have values, and changes none of that.
func (w *walker) lambda(lambda *typed.Lambda) {
	state, alive, exits, thrown, stores := w.state, w.alive, w.exits, w.thrown, len(w.stores)
	w.alive, w.exits, w.thrown = true, nil, nil
	for _, local := range lambda.Captures {
		if bit, blank := w.blanks[local]; blank {
			w.assigned = w.assigned.with(bit)
		}
	}
	w.lambdas++
	w.statement(lambda.Function.Body)
	w.lambdas--
	if lambda.Type != types.Unknown {
		if w.alive && returnsValue(lambda.Function) {
			w.blame(attribution, lambda.Pos, text.M("javac.flow.lambda-return"))
		}
		w.requireDeclared(lambda.Function.Throws)
	}
	w.state, w.alive, w.exits, w.thrown, w.stores = state, alive, exits, thrown, w.stores[:stores]
}
