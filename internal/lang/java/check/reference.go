package check

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// exactRef is a reference to a method without overloads, whose types therefore help to infer its target's.
type exactRef struct {
	candidate
	// unbound is the type of the first parameter, if that is the receiver.
	unbound types.Type
}

func (c candidate) isExact() bool { return !c.method.Varargs && len(c.method.TypeParams) == 0 }

func (r *exactRef) fits(p *Program, s *signature) bool {
	params := s.params
	if r.unbound != nil {
		if !p.subtype(params[0], r.unbound) {
			return false
		}
		params = params[1:]
	}
	if !r.method.IsStatic() && r.owner.IsRaw() { // its types come from the receiver, which may not be known yet
		return s.result == types.Void || r.method.Result != types.Void
	}
	in := p.instantiate(r.candidate, nil, false)
	for i, param := range params {
		if isInferred(known(param)) && types.IsPrimitive(in.params[i]) {
			continue // any box that widens will do, which the body finds out
		}
		if !p.compatible(param, in.params[i], boxing) {
			return false
		}
	}
	if r.method.Name == "getClass" {
		return true
	}
	return s.result == types.Void || in.result != types.Void && (hasWildcards(in.result) || p.compatible(in.result, s.result, boxing))
}

func hasWildcards(t types.Type) bool {
	n, is := t.(*types.Named)
	return is && slices.ContainsFunc(n.Args, isWildcard)
}

// methodRef checks one as the lambda that it stands for.
func (e *env) methodRef(x *syntax.MethodRef) operand {
	on, stop := e.receiver(x.X)
	if stop != nil {
		return e.plain(stop)
	}
	l := e.newLiteral(x)
	l.built.Function.Hidden, l.mayReturn, l.mayNotReturn = true, true, true
	if x.Name == "new" {
		e.constructorRef(l, x, on)
		return l
	}
	if basic, is := on.typ.(types.Basic); is {
		e.fail(x, "typing.dereferenced", "type", basic)
	}
	candidates := e.candidates(on.typ, x.Name)
	if len(candidates) == 0 {
		if cause := e.lackedByType(on.typ, x.Name); cause != nil {
			return e.plain(unsupported(x, cause, on.value))
		}
		e.failNear(x, text.M("typing.no-method", "name", x.Name, "class", on.typ), x.Name, methodNames(e.classTypes(on.typ)[0].Class))
	}
	l.couldTake = func(count int) bool {
		return slices.ContainsFunc(candidates, func(c candidate) bool {
			if on.value == nil && !c.method.IsStatic() {
				return count > 0 && takes(c.method, count-1, c.method.Varargs)
			}
			return takes(c.method, count, c.method.Varargs)
		}) || e.lackedByType(on.typ, x.Name) != nil
	}
	if m := candidates[0].method; len(candidates) == 1 && !isArray(on.typ) && candidates[0].isExact() && e.lackedByType(on.typ, x.Name) == nil {
		if l.exact = (&exactRef{candidate: candidates[0]}); on.value == nil && !m.IsStatic() {
			l.exact.unbound = on.typ
		}
	}
	held := l.holdReceiver(on)
	l.checkBody = func(inside *env, params []types.Type) {
		s := site{Pos: x.Pos, name: x.Name, args: l.hiddenParams(params)}
		l.setLone(x.Pos, inside.callOn(x, inside.referenced(on, held, &s), s))
	}
	return l
}

// holdReceiver evaluates the receiver where the reference is made, and keeps it in a local.
func (l *literal) holdReceiver(on receiver) *local {
	if on.value == nil {
		return nil
	}
	held := &local{Local: temporary(l, on.value.TypeOf()).Local, frame: l.place.frame}
	l.bind = func(lambda *typed.Lambda) typed.Expr {
		value := on.value
		if _, isThis := value.(*typed.This); !isThis {
			value = l.place.nonNull(value)
		}
		return &typed.Let{Node: lambda.Node, Local: held.Local, Value: value, In: lambda}
	}
	return held
}

func (l *literal) hiddenParams(params []types.Type) (args []operand) {
	for _, t := range params {
		param := temporary(l, t)
		l.built.Function.Params, args = append(l.built.Function.Params, param.Local), append(args, l.place.plain(param))
	}
	return args
}

// referenced finds the receiver of the call: the one that was held, the first argument, or none for a static method.
func (e *env) referenced(on receiver, held *local, s *site) receiver {
	if held != nil {
		on.value = e.read(s, held)
		return on
	}
	if len(s.args) == 0 {
		return on
	}
	first := s.args[0].(*plain)
	if types.IsPrimitive(first.captured) || !e.would(func() bool { return e.subtype(first.captured, types.Erase(on.typ)) }) {
		return on
	}
	unbound := receiver{typ: on.typ, value: first.value}
	if isRaw(on.typ) {
		if seen := e.viewAs(first.captured, types.ClassOf(on.typ)); seen != nil {
			unbound.typ = seen
		}
	}
	has := func(t types.Type, args []operand, static bool) bool {
		return e.would(func() bool {
			chosen := e.choose(e.candidates(t, s.name), nil, args)
			return len(chosen) > 0 && chosen[0].method.IsStatic() == static
		})
	}
	if has(on.typ, s.args, true) {
		if has(unbound.typ, s.args[1:], false) {
			e.fail(s, "typing.ambiguous-reference", "name", s.name)
		}
		return on
	}
	s.args = s.args[1:]
	return unbound
}

func (e *env) constructorRef(l *literal, x *syntax.MethodRef, on receiver) {
	if on.value != nil {
		e.fail(x, "typing.not-a-class", "type", on.typ)
	}
	switch t := on.typ.(type) {
	case *types.Array:
		l.couldTake = func(count int) bool { return count == 1 }
		l.checkBody = func(inside *env, params []types.Type) {
			length := inside.settle(l.hiddenParams(params)[0], types.Int)
			l.setLone(x.Pos, e.plain(e.madeAtRunTime(&typed.NewArray{Node: node(x, t), Lengths: []typed.Expr{length}})))
		}
	case *types.Named:
		diamond := t.IsRaw() && len(t.Class.Params) > t.Class.OuterParams
		if diamond {
			t = typeName{foundClass: found(classOf(t.Class)), outer: e.class.Self()}.open()
		}
		candidates := e.constructors(t, diamond)
		if c := candidates[0]; len(candidates) == 1 && !diamond && c.isExact() && lackedBy(t.Class, types.Constructor) == nil {
			l.exact = &exactRef{candidate: c}
		}
		l.couldTake = func(count int) bool {
			return slices.ContainsFunc(candidates, func(c candidate) bool { return takes(c.method, count, c.method.Varargs) }) ||
				lackedBy(t.Class, types.Constructor) != nil
		}
		l.checkBody = func(inside *env, params []types.Type) {
			l.setLone(x.Pos, inside.create(creation{Pos: x.Pos, typ: t, diamond: diamond, args: l.hiddenParams(params)}))
		}
	default:
		e.fail(x, "typing.not-a-class", "type", t)
	}
}
