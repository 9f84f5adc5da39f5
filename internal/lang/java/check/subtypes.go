package check

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// maxNesting ends a comparison of types that would expand for ever.
const maxNesting = 60

func isWildcard(t types.Type) bool { _, is := t.(*types.Wildcard); return is }

func isArray(t types.Type) bool { _, is := t.(*types.Array); return is }

func mentions(t types.Type, test func(leaf types.Type) bool) (does bool) {
	types.Map(t, func(leaf types.Type) types.Type {
		does = does || test(leaf)
		return leaf
	})
	return does
}

func widens(from, to types.Basic) bool {
	return from == to || from >= types.Byte && from < to && to != types.Char && (from != types.Char || to >= types.Int)
}

// subtype reports whether s is t or below it, and bounds any inferred variables so that it is.
// A raw type passes for any of its parameterizations, where javac only warns.
func (p *Program) subtype(s, t types.Type) bool {
	s, t = known(s), known(t)
	if s == t {
		return true
	}
	if p.spend(); p.nesting > maxNesting {
		return true
	}
	p.nesting++
	is := p.properSubtype(s, t)
	p.nesting--
	return is
}

func (p *Program) properSubtype(s, t types.Type) bool {
	from, fromBasic := s.(types.Basic)
	to, toBasic := t.(types.Basic)
	lower, fromOpen := s.(*inferred)
	upper, toOpen := t.(*inferred)
	switch {
	case s == types.Void || t == types.Void:
		return s == types.Unknown
	case s == types.Null:
		return !types.IsPrimitive(t)
	case types.IsPrimitive(s) || types.IsPrimitive(t):
		return s == types.Unknown || t == types.Unknown || fromBasic && toBasic && widens(from, to)
	case fromOpen || toOpen:
		return (!fromOpen || p.boundAbove(lower, t)) && (!toOpen || p.boundBelow(upper, s))
	case s == types.Unknown: // and so is whatever it would have said of inferred variables
		for _, v := range p.unbound(t) {
			p.boundBelow(v, s)
		}
		return true
	case t == types.Unknown || t == types.Type(p.object):
		return true
	}
	switch t := t.(type) {
	case *types.Intersection:
		return !slices.ContainsFunc(t.Parts, func(part types.Type) bool { return !p.subtype(s, part) })
	case *types.Variable:
		if t.Lower != nil && p.attempt(func() bool { return p.subtype(s, t.Lower) }) {
			return true
		}
	}
	return p.referenceSubtype(s, t)
}

func (p *Program) referenceSubtype(s, t types.Type) bool {
	switch s := s.(type) {
	case *types.Variable:
		return p.anySubtype(s.Bounds, t)
	case *types.Intersection:
		return p.anySubtype(s.Parts, t)
	case *types.Array:
		array, isArray := t.(*types.Array)
		if !isArray {
			_, isNamed := t.(*types.Named)
			return isNamed && (isClass(t, "java.lang.Cloneable") || isClass(t, "java.io.Serializable"))
		}
		if types.IsPrimitive(s.Elem) || types.IsPrimitive(array.Elem) {
			return s.Elem == array.Elem
		}
		return p.subtype(s.Elem, array.Elem)
	case *types.Named:
		named, isNamed := t.(*types.Named)
		return isNamed && p.classSubtype(s, named)
	}
	return false
}

func (p *Program) anySubtype(list []types.Type, t types.Type) bool {
	return slices.ContainsFunc(list, func(s types.Type) bool { return p.attempt(func() bool { return p.subtype(s, t) }) })
}

func (p *Program) classSubtype(s, t *types.Named) bool {
	if !s.Class.Extends(t.Class) {
		return mayDescendFrom(s.Class, t.Class)
	}
	if len(t.Args) == 0 {
		return true
	}
	for i, arg := range p.capture(s).As(t.Class).Args {
		if !p.contains(t.Args[i], arg) {
			return false
		}
	}
	return true
}

func (p *Program) contains(outer, inner types.Type) bool {
	wildcard, is := outer.(*types.Wildcard)
	switch {
	case !is:
		return p.same(inner, outer)
	case wildcard.Upper != nil:
		return p.subtype(inner, wildcard.Upper)
	default:
		return wildcard.Lower == nil || p.subtype(wildcard.Lower, inner)
	}
}

// same reports whether two types are one, and binds any inferred variables so that they are.
func (p *Program) same(s, t types.Type) bool {
	s, t = known(s), known(t)
	if s == t {
		return true
	}
	p.spend()
	if v, is := s.(*inferred); is {
		return p.bindTo(v, t)
	}
	if v, is := t.(*inferred); is {
		return p.bindTo(v, s)
	}
	return s == types.Unknown || t == types.Unknown || p.alike(s, t, p.same)
}

// identical is same without binding anything.
func (p *Program) identical(s, t types.Type) bool {
	p.spend()
	s, t = known(s), known(t)
	return s == t || p.alike(s, t, p.identical)
}

// alike reports whether two types have one shape, and equal parts.
func (p *Program) alike(s, t types.Type, equal func(s, t types.Type) bool) bool {
	switch s := s.(type) {
	case *types.Named:
		t, is := t.(*types.Named)
		return is && s.Class == t.Class && slices.EqualFunc(s.Args, t.Args, equal)
	case *types.Array:
		t, is := t.(*types.Array)
		return is && equal(s.Elem, t.Elem)
	case *types.Intersection:
		t, is := t.(*types.Intersection)
		return is && slices.EqualFunc(s.Parts, t.Parts, equal)
	case *types.Wildcard:
		t, is := t.(*types.Wildcard)
		if !is || (s.Lower == nil) != (t.Lower == nil) {
			return false
		}
		return equal(p.upperOf(s), p.upperOf(t)) && (s.Lower == nil || equal(s.Lower, t.Lower))
	}
	return false
}

func (p *Program) upperOf(t types.Type) types.Type {
	wildcard, is := t.(*types.Wildcard)
	switch {
	case !is:
		return t
	case wildcard.Upper == nil:
		return p.object
	default:
		return wildcard.Upper
	}
}

const capturedName = "capture of ?"

// capture gives each wildcard among a type's arguments a variable of its own.
func (p *Program) capture(n *types.Named) *types.Named {
	if !slices.ContainsFunc(n.Args, isWildcard) {
		return n
	}
	captured := &types.Named{Class: n.Class, Args: slices.Clone(n.Args)}
	for i, arg := range n.Args {
		if wildcard, is := arg.(*types.Wildcard); is && wildcard.Lower == types.Type(p.object) {
			captured.Args[i] = p.object
		} else if is {
			captured.Args[i] = &types.Variable{Name: capturedName, Lower: wildcard.Lower}
		}
	}
	for i, arg := range n.Args {
		variable, isVariable := captured.Args[i].(*types.Variable)
		if !isVariable || !isWildcard(arg) {
			continue
		}
		bounds := []types.Type{p.upperOf(arg)}
		for _, bound := range n.Class.Params[i].Bounds {
			bounds = append(bounds, captured.View(bound))
		}
		if variable.Bounds = slices.DeleteFunc(bounds, func(t types.Type) bool { return t == types.Type(p.object) }); len(variable.Bounds) == 0 {
			variable.Bounds = []types.Type{p.object}
		}
		p.noteCapture(variable)
	}
	return captured
}

func (p *Program) captureAny(t types.Type) types.Type {
	if n, is := t.(*types.Named); is {
		return p.capture(n)
	}
	return t
}

// uncaptured is the type that var gives a variable.
func (p *Program) uncaptured(t types.Type) types.Type {
	switch t := t.(type) {
	case *types.Variable:
		if t.Name == capturedName {
			return p.uncaptured(t.Bounds[0])
		}
	case *types.Named:
		if len(t.Args) == 0 {
			return t
		}
		loose := &types.Named{Class: t.Class, Args: slices.Clone(t.Args)}
		for i, arg := range t.Args {
			if v, is := arg.(*types.Variable); is && v.Name == capturedName {
				if loose.Args[i] = (&types.Wildcard{Lower: v.Lower}); v.Lower == nil {
					loose.Args[i] = &types.Wildcard{Upper: v.Bounds[0]}
				}
			}
		}
		return loose
	}
	return t
}

// classTypes lists the classes whose members a value of a type has.
func (p *Program) classTypes(t types.Type) (all []*types.Named) {
	var parts []types.Type
	switch t := known(t).(type) {
	case *types.Named:
		return []*types.Named{p.capture(t)}
	case *types.Array:
		return []*types.Named{p.object}
	case *types.Variable:
		parts = t.Bounds
	case *types.Intersection:
		parts = t.Parts
	}
	for _, part := range parts {
		all = append(all, p.classTypes(part)...)
	}
	return all
}

// viewAs returns the supertype of a type that has a class, or nil.
func (p *Program) viewAs(t types.Type, class *types.Class) *types.Named {
	for _, n := range p.classTypes(t) {
		if super := n.As(class); super != nil {
			return super
		}
	}
	return nil
}

// arrayOf returns the array type that a value has, or nil.
func arrayOf(t types.Type) *types.Array {
	if v, is := t.(*types.Variable); is {
		return arrayOf(v.Bounds[0])
	}
	array, _ := t.(*types.Array)
	return array
}

// castable reports whether a reference of one type could ever be of another.
func (p *Program) castable(from, to types.Type) bool {
	s, t := types.Erase(from), types.Erase(to)
	x, fromArray := s.(*types.Array)
	y, toArray := t.(*types.Array)
	if fromArray && toArray {
		return x.Elem == y.Elem || !types.IsPrimitive(x.Elem) && !types.IsPrimitive(y.Elem) && p.castable(x.Elem, y.Elem)
	}
	if p.subtype(s, t) || p.subtype(t, s) {
		return !p.provablyDistinct(from, to) && !p.provablyDistinct(to, from)
	}
	a, b := types.ClassOf(s), types.ClassOf(t)
	return a != nil && b != nil &&
		(a.IsInterface() && !b.Modifiers.Has(syntax.Final) || b.IsInterface() && !a.Modifiers.Has(syntax.Final))
}

// provablyDistinct spots the likes of List<String> and List<Integer>.
func (p *Program) provablyDistinct(sub, super types.Type) bool {
	s, isNamed := sub.(*types.Named)
	t, alsoNamed := super.(*types.Named)
	if !isNamed || !alsoNamed || len(t.Args) == 0 || !s.Class.Extends(t.Class) {
		return false
	}
	for i, arg := range s.As(t.Class).Args {
		a, isNamed := arg.(*types.Named)
		if b, alsoNamed := t.Args[i].(*types.Named); isNamed && alsoNamed && a.Class != b.Class {
			return true
		}
	}
	return false
}
