package flow

import (
	"github.com/zkplayground/zkplayground/internal/base/stack"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

func (w *walker) expressions(list []typed.Expr) {
	for _, x := range list {
		w.expression(x)
	}
}

func (w *walker) expression(expr typed.Expr) {
	yes, no := w.condition(expr)
	w.state = yes.or(no)
}

// condition returns the states after an expression when it is true and when it is false.
func (w *walker) condition(expr typed.Expr) (yes, no state) {
	stack.Spare()
	w.size++
	switch x := expr.(type) {
	case *typed.Constant:
		if isConstant(x, true) {
			return w.state, state{}
		} else if isConstant(x, false) {
			return state{}, w.state
		}
	case *typed.Unary:
		no, yes = w.condition(x.X)
		return yes, no
	case *typed.Binary:
		return w.binary(x)
	case *typed.Conditional:
		then, otherwise := w.condition(x.Cond)
		w.state = then
		thenYes, thenNo := w.condition(x.Then)
		w.state = otherwise
		yes, no = w.condition(x.Else)
		return yes.or(thenYes), no.or(thenNo)
	case *typed.Choice:
		return w.choice(x.Switch)
	case *typed.Let:
		w.expression(x.Value)
		return w.condition(x.In)
	default:
		w.operation(expr)
	}
	return w.state, w.state
}

func (w *walker) binary(x *typed.Binary) (yes, no state) {
	leftYes, leftNo := w.condition(x.X)
	switch x.Op {
	case "&&":
		w.state = leftYes
		yes, no = w.condition(x.Y)
		return yes, no.or(leftNo)
	case "||":
		w.state = leftNo
		yes, no = w.condition(x.Y)
		return yes.or(leftYes), no
	}
	w.state = leftYes.or(leftNo)
	w.expression(x.Y)
	return w.state, w.state
}

func (w *walker) choice(s *typed.Switch) (yes, no state) {
	since, alive := len(w.exits), w.alive
	w.cases(s, true)
	w.stop()
	w.land(since, s.Label, leaving)
	yes = w.state
	w.stop()
	w.land(since, s.Label, yieldingFalse)
	w.alive = w.alive || alive
	return yes, w.state
}

// operation follows an expression that has no branches of its own.
func (w *walker) operation(expr typed.Expr) {
	switch x := expr.(type) {
	case *typed.Var:
		w.read(x.Local, x.Local.Name, x.Pos)
	case *typed.Field:
		if w.expression(x.X); x.Bare && !hasValue(x.Field) {
			w.read(x.Field, x.Field.Name, x.Pos)
		}
	case *typed.Index:
		w.expression(x.X)
		w.expression(x.Index)
	case *typed.Length:
		w.expression(x.X)
	case *typed.Assign:
		w.parts(x.Target)
		w.expression(x.Value)
		w.assign(x.Target)
	case *typed.Update:
		w.expression(x.Target)
		w.expression(x.Value)
		w.assign(x.Target)
	case *typed.Concat:
		w.expressions(x.Parts)
	case *typed.Convert:
		w.expression(x.X)
	case *typed.Cast:
		w.expression(x.X)
	case *typed.InstanceOf:
		w.expression(x.X)
	case *typed.Call:
		w.expression(x.X)
		w.expressions(x.Args)
		w.mayThrow(x.Pos, x.Throws...)
	case *typed.New:
		w.construct(x.Hidden, x.Args)
		if w.mayThrow(x.Pos, x.Throws...); x.Constructor.Owner.Name == "" {
			w.mayThrow(x.Pos, types.Unknown) // whatever its initializers throw
		}
	case *typed.NewArray:
		w.expressions(x.Lengths)
		w.expressions(x.Elements)
	case *typed.Lambda:
		w.lambda(x)
	case *typed.Unsupported:
		w.expressions(x.Operands)
		w.mayThrow(x.Pos, types.Unknown)
	}
}

func (w *walker) construct(hidden []typed.Init, args []typed.Expr) {
	w.expressions(args)
	for _, init := range hidden {
		w.capture(init.Value)
	}
}
