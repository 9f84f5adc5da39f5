package check

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// inferred is a type argument that is still to be found. None is left in a finished expression.
type inferred struct {
	name         string
	is           types.Type
	lower, upper []types.Type
	solving      bool
}

func (v *inferred) String() string {
	if v.is != nil {
		return v.is.String()
	}
	return v.name
}

// solver lets bounds be tried and taken back.
type solver struct {
	trail   []change
	trying  int
	nesting int
	// openCaptures have bounds that mention inferred variables.
	openCaptures map[*types.Variable]bool
}

type change struct {
	variable *inferred
	before   inferred
}

func (s *solver) remember(v *inferred) {
	if s.trying > 0 {
		s.trail = append(s.trail, change{v, *v})
	}
}

// attempt keeps the bounds that a test adds only if it passes.
func (s *solver) attempt(test func() bool) bool {
	mark := len(s.trail)
	s.trying++
	passed := test()
	if s.trying--; !passed {
		for _, undone := range slices.Backward(s.trail[mark:]) {
			*undone.variable = undone.before
		}
	}
	if !passed || s.trying == 0 {
		s.trail = s.trail[:mark]
	}
	return passed
}

// would reports whether a test passes, and keeps nothing.
func (s *solver) would(test func() bool) (passed bool) {
	s.attempt(func() bool {
		passed = test()
		return false
	})
	return passed
}

// known looks through an inferred variable that has been bound.
func known(t types.Type) types.Type {
	for {
		v, is := t.(*inferred)
		if !is || v.is == nil {
			return t
		}
		t = v.is
	}
}

// unbound lists the inferred variables in a type that are still open.
func (p *Program) unbound(t types.Type) (open []*inferred) {
	types.Map(t, func(leaf types.Type) types.Type {
		p.spend()
		if v, is := leaf.(*inferred); is && v.is == nil {
			open = append(open, v)
		} else if is {
			open = append(open, p.unbound(v.is)...)
		}
		return leaf
	})
	return open
}

func (p *Program) isProper(t types.Type) bool { return len(p.unbound(t)) == 0 }

func isInferred(t types.Type) bool { _, is := t.(*inferred); return is }

func (p *Program) noteCapture(v *types.Variable) {
	isOpen := func(t types.Type) bool {
		return mentions(t, func(leaf types.Type) bool {
			other, is := leaf.(*types.Variable)
			return isInferred(leaf) || is && p.openCaptures[other]
		})
	}
	if isOpen(v.Lower) || slices.ContainsFunc(v.Bounds, isOpen) {
		if p.openCaptures == nil {
			p.openCaptures = map[*types.Variable]bool{}
		}
		p.openCaptures[v] = true
	}
}

func (p *Program) listed(list []types.Type, t types.Type) bool {
	return slices.ContainsFunc(list, func(other types.Type) bool { return p.identical(other, t) })
}

func (p *Program) boundAbove(v *inferred, t types.Type) bool {
	if t == types.Type(p.object) || p.listed(v.upper, t) {
		return true
	}
	p.remember(v)
	others := v.upper
	v.upper = append(slices.Clip(v.upper), t)
	return !slices.ContainsFunc(v.lower, func(lower types.Type) bool { return !p.subtype(lower, t) }) &&
		!slices.ContainsFunc(others, func(other types.Type) bool { return !p.canMeet(known(other), t) })
}

func (p *Program) boundBelow(v *inferred, t types.Type) bool {
	if v.is != nil { // bounding the other side has bound it
		return p.subtype(t, v.is)
	}
	if p.listed(v.lower, t) {
		return true
	}
	p.remember(v)
	v.lower = append(slices.Clip(v.lower), t)
	return !slices.ContainsFunc(v.upper, func(upper types.Type) bool { return !p.subtype(t, upper) })
}

// canMeet reports whether a type could be below both, which then agree on the arguments of any class that they share.
func (p *Program) canMeet(a, b types.Type) bool {
	s, isNamed := a.(*types.Named)
	t, alsoNamed := b.(*types.Named)
	if isNamed && isArray(b) || alsoNamed && isArray(a) {
		return p.subtype(a, b) || p.subtype(b, a)
	}
	if !isNamed || !alsoNamed {
		return true
	}
	if !s.Class.IsInterface() && !t.Class.IsInterface() && !s.Class.Extends(t.Class) && !t.Class.Extends(s.Class) {
		return false
	}
	for _, ancestor := range s.Class.Ancestors() {
		if len(ancestor.Args) == 0 || !t.Class.Extends(ancestor.Class) {
			continue
		}
		x, y := s.As(ancestor.Class).Args, t.As(ancestor.Class).Args
		for i := range min(len(x), len(y)) {
			if !isWildcard(x[i]) && !isWildcard(y[i]) && !p.same(x[i], y[i]) {
				return false
			}
		}
	}
	return true
}

func (p *Program) bindTo(v *inferred, t types.Type) bool {
	if isWildcard(t) || types.IsPrimitive(t) || slices.Contains(p.unbound(t), v) {
		return false
	}
	p.remember(v)
	v.is = t
	return !slices.ContainsFunc(v.lower, func(lower types.Type) bool { return !p.subtype(lower, t) }) &&
		!slices.ContainsFunc(v.upper, func(upper types.Type) bool { return !p.subtype(t, upper) })
}

// solved chooses a type for each inferred variable in t, and returns t without them.
func (p *Program) solved(t types.Type) types.Type {
	return types.Map(t, func(leaf types.Type) types.Type {
		p.spend()
		switch v := leaf.(type) {
		case *inferred:
			if v.is == nil {
				p.solve(v)
			}
			return p.affordable(p.solved(v.is))
		case *types.Variable:
			if p.openCaptures[v] {
				delete(p.openCaptures, v)
				v.Bounds, v.Lower = p.allSolved(v.Bounds), p.solved(v.Lower)
			}
		}
		return leaf
	})
}

func (p *Program) allSolved(list []types.Type) []types.Type {
	result := make([]types.Type, len(list))
	for i, t := range list {
		result[i] = p.solved(t)
	}
	return result
}

// solve binds a variable to the least type above its lower bounds or, without any, to the greatest below its upper ones.
func (p *Program) solve(v *inferred) {
	v.solving = true
	defer func() { v.solving = false }()
	p.solveAround(v.lower, func(t types.Type) bool { return !isInferred(t) || !p.isReady(v) })
	if v.is == nil && !slices.ContainsFunc(v.lower, p.isProper) {
		p.solveAround(v.upper, func(t types.Type) bool { w, is := t.(*inferred); return !is || p.isReady(w) })
	}
	lower, upper := p.properOnes(v.lower), p.properOnes(v.upper)
	if v.is != nil {
		return
	}
	choices := []types.Type{p.greatestBelow(upper)}
	if len(lower) > 0 {
		choices = slices.Insert(choices, 0, p.leastAbove(lower))
	}
	for _, choice := range choices {
		if p.attempt(func() bool { return p.bindTo(v, choice) }) {
			return
		}
	}
	if v.is = choices[0]; len(lower) == 0 { // its bounds mention itself, as in T extends Comparable<T>
		for _, bound := range v.upper {
			if named, is := known(bound).(*types.Named); is && !p.listed(upper, named) {
				upper = append(upper, named.Class.Raw())
			}
		}
		v.is = p.greatestBelow(upper)
	}
}

func (p *Program) solveAround(bounds []types.Type, wanted func(types.Type) bool) {
	for _, bound := range bounds {
		if !wanted(known(bound)) {
			continue
		}
		for _, other := range p.unbound(bound) {
			if other.is == nil && !other.solving {
				p.solve(other)
			}
		}
	}
}

// isReady reports whether something has been said of the values that a variable must hold.
func (p *Program) isReady(v *inferred) bool {
	return slices.ContainsFunc(v.lower, func(t types.Type) bool { return !isInferred(known(t)) })
}

func (p *Program) properOnes(bounds []types.Type) (proper []types.Type) {
	for _, bound := range bounds {
		if p.isProper(bound) {
			proper = append(proper, p.solved(bound))
		}
	}
	return proper
}
