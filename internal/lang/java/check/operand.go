package check

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/stack"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// operand is an expression that has been checked as far as it can be without knowing what type is wanted of it.
// An overload is chosen by trying its arguments' fit, so no expression is checked twice.
type operand interface {
	syntax.Node
	// fits bounds inferred variables so that the value suits the target.
	fits(target types.Type, how leeway) bool
	// literals lists the lambdas and method references in it, once it fits. Here and below, a nil target takes anything.
	literals(target types.Type) []job
	// finish returns the expression, converted to a target that has no inferred variables.
	finish(target types.Type) typed.Expr
	String() string
}

// job is a function literal whose results are still to be fitted.
type job struct {
	function *literal
	target   types.Type
}

// plain is an operand whose type does not depend on its place.
type plain struct {
	syntax.Pos
	program  *Program
	value    typed.Expr
	captured types.Type
}

func (p *Program) plain(value typed.Expr) *plain {
	return &plain{value.At(), p, value, p.captureAny(value.TypeOf())}
}

func (o *plain) String() string            { return o.value.TypeOf().String() }
func (o *plain) literals(types.Type) []job { return nil }

func (o *plain) fits(target types.Type, how leeway) bool {
	return how == assignment && narrows(o.value, unboxed(target)) || o.program.compatible(o.captured, target, how)
}

func (o *plain) finish(target types.Type) typed.Expr {
	if target == nil {
		return o.value
	}
	return o.program.coerce(o.value, target)
}

func (e *env) operand(x syntax.Expr) operand {
	stack.Spare()
	switch x := x.(type) {
	case *syntax.Paren:
		return e.operand(x.X)
	case *syntax.Call:
		return e.methodCall(x)
	case *syntax.New:
		return e.newObject(x)
	case *syntax.Lambda:
		return e.lambda(x)
	case *syntax.MethodRef:
		return e.methodRef(x)
	case *syntax.Conditional:
		return e.conditional(x)
	case *syntax.Switch:
		return e.switchExpression(x)
	}
	op := e.plain(e.standalone(x))
	op.Pos = x.At()
	return op
}

func (e *env) operands(list []syntax.Expr) []operand {
	operands := make([]operand, len(list))
	for i, x := range list {
		operands[i] = e.operand(x)
		if op, is := operands[i].(*plain); is {
			e.nonVoid(op.value)
		}
	}
	return operands
}

// settle finishes an operand at the top of an expression.
func (e *env) settle(op operand, target types.Type) typed.Expr {
	stack.Spare()
	if target != nil {
		e.mustFit(op, target)
	}
	jobs := op.literals(target)
	for len(jobs) > 0 {
		i := max(0, slices.IndexFunc(jobs, func(j job) bool { return j.function.isReady(j.target) }))
		next := jobs[i]
		jobs = slices.Replace(jobs, i, i+1, next.function.complete(next.target)...)
	}
	return op.finish(target)
}

func (e *env) mustFit(op operand, target types.Type) {
	if !e.attempt(func() bool { return op.fits(target, assignment) }) {
		e.blame(op, target)
	}
}

// blame reports the part of an operand that does not fit.
func (e *env) blame(op operand, target types.Type) {
	switch op := op.(type) {
	case *branches:
		for _, result := range op.results {
			e.mustFit(result.operand, target)
		}
	case *literal:
		op.blame(target)
	case *plain:
		if from := op.value.TypeOf(); types.IsNumeric(from) && types.IsNumeric(target) {
			e.fail(op, "typing.lossy", "from", from, "to", target)
		}
	}
	e.failWith(op, text.M("typing.incompatible", "from", op.String(), "to", target))
}

// value checks an expression that has no target, and must have a value.
func (e *env) value(x syntax.Expr) typed.Expr { return e.nonVoid(e.settle(e.operand(x), nil)) }

func (e *env) nonVoid(x typed.Expr) typed.Expr {
	if x.TypeOf() == types.Void {
		e.fail(x, "typing.void")
	}
	return x
}

// valueAs checks an expression that is assigned to a type.
func (e *env) valueAs(x syntax.Expr, target types.Type) typed.Expr {
	if elements, is := x.(*syntax.Elements); is {
		return e.elements(elements, target)
	}
	return e.settle(e.operand(x), target)
}

// effect checks an expression whose value is dropped.
func (e *env) effect(x syntax.Expr) typed.Expr { return unrestored(e.settle(e.operand(x), nil)) }
