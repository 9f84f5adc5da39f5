package check

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// candidate is a method or a constructor, and its class as the caller sees it.
type candidate struct {
	method *types.Method
	owner  *types.Named
	// diamond says that the class's own type arguments are to be inferred too.
	diamond bool
}

// instance is a candidate whose type variables have been replaced, if need be by inferred ones.
type instance struct {
	candidate
	params []types.Type
	result types.Type // for a constructor, its class
	throws []types.Type
	spread bool // the last arguments make an array
}

func (p *Program) instantiate(c candidate, typeArgs []types.Type, spread bool) *instance {
	m := c.method
	variables, by := slices.Clip(m.TypeParams), slices.Clip(typeArgs)
	if len(by) != len(variables) {
		by = nil
		for _, variable := range variables {
			by = append(by, &inferred{name: variable.Name})
		}
	}
	if !m.IsStatic() && !c.owner.IsRaw() {
		variables, by = append(variables, m.Owner.Params...), append(by, c.owner.Args...)
		for i := m.Owner.OuterParams; c.diamond && i < len(m.Owner.Params); i++ {
			by[len(m.TypeParams)+i] = &inferred{name: m.Owner.Params[i].Name}
		}
	}
	view := func(t types.Type) types.Type { return types.Substitute(t, variables, by) }
	if !m.IsStatic() && c.owner.IsRaw() {
		view, variables = types.Erase, nil
	}
	for i, variable := range variables {
		if v, is := by[i].(*inferred); is {
			for _, bound := range variable.Bounds {
				p.subtype(v, view(bound))
			}
		}
	}
	in := &instance{candidate: c, params: mapTypes(m.Params, view), result: view(m.Result), throws: mapTypes(m.Throws, view), spread: spread}
	if m.Name == types.Constructor {
		in.result = view(m.Owner.Self())
	}
	return in
}

func mapTypes(list []types.Type, change func(types.Type) types.Type) []types.Type {
	changed := make([]types.Type, len(list))
	for i, t := range list {
		changed[i] = change(t)
	}
	return changed
}

// param is the type that an argument must have.
func (in *instance) param(i int) types.Type {
	if last := len(in.params) - 1; in.spread && i >= last {
		return in.params[last].(*types.Array).Elem
	}
	return in.params[i]
}

func takes(m *types.Method, count int, spread bool) bool {
	if spread {
		return m.Varargs && count >= len(m.Params)-1
	}
	return count == len(m.Params)
}

func (in *instance) accepts(args []operand, how leeway) bool {
	for i, arg := range args {
		if !arg.fits(in.param(i), how) {
			return false
		}
	}
	return true
}

// choose finds the overload that Java would. It returns none if none applies, and several if they are as good as each other.
func (p *Program) choose(candidates []candidate, typeArgs []types.Type, args []operand) []*instance {
	for _, phase := range []struct {
		how    leeway
		spread bool
	}{{widening, false}, {boxing, false}, {boxing, true}} {
		var applicable []candidate
		for _, c := range candidates {
			if takes(c.method, len(args), phase.spread) &&
				p.would(func() bool { return p.instantiate(c, typeArgs, phase.spread).accepts(args, phase.how) }) {
				applicable = append(applicable, c)
			}
		}
		var chosen []*instance
		for _, c := range p.mostSpecific(applicable, args, phase.spread) {
			chosen = append(chosen, p.instantiate(c, typeArgs, phase.spread))
		}
		if len(chosen) == 1 {
			chosen[0].accepts(args, phase.how)
		}
		if chosen != nil {
			return chosen
		}
	}
	return nil
}

func (p *Program) mostSpecific(applicable []candidate, args []operand, spread bool) []candidate {
	if len(applicable) < 2 {
		return applicable
	}
	if i := slices.IndexFunc(args, hasUnknownType); i >= 0 {
		return p.takingAnything(applicable, i, spread)
	}
	if sure := slices.DeleteFunc(slices.Clone(applicable), func(c candidate) bool {
		return slices.ContainsFunc(c.method.Params, mentionsUnknown)
	}); len(sure) > 0 {
		applicable = sure
	}
	for _, c := range applicable {
		if !slices.ContainsFunc(applicable, func(other candidate) bool { return other != c && !p.isAsSpecific(c, other, args, spread) }) {
			return []candidate{c}
		}
	}
	return applicable
}

func hasUnknownType(op operand) bool {
	switch op := op.(type) {
	case *plain:
		return mentionsUnknown(types.Erase(op.captured))
	case *branches:
		return slices.ContainsFunc(op.results, func(r result) bool { return hasUnknownType(r.operand) })
	}
	return false
}

// takingAnything keeps the overloads that could be meant for an argument whose class we lack, or all if none could.
func (p *Program) takingAnything(applicable []candidate, arg int, spread bool) []candidate {
	for _, wanted := range []types.Type{types.Unknown, &types.Array{Elem: types.Unknown}, p.object} {
		if kept := slices.DeleteFunc(slices.Clone(applicable), func(c candidate) bool {
			return !types.SameErasure((&instance{params: c.method.Params, spread: spread}).param(arg), wanted)
		}); len(kept) > 0 {
			return kept
		}
	}
	return applicable
}

func (p *Program) isAsSpecific(c, other candidate, args []operand, spread bool) bool {
	return p.would(func() bool {
		c.diamond = false
		if c.method.Name == types.Constructor && other.diamond {
			c.owner = c.method.Owner.Self()
		}
		own := p.instantiate(c, asTypes(c.method.TypeParams), spread)
		theirs := p.instantiate(other, nil, spread)
		count := len(args)
		if spread {
			count = max(count, len(own.params), len(theirs.params))
		}
		for i := range count {
			s, t := own.param(i), theirs.param(i)
			if i < len(args) {
				if function, is := args[i].(*literal); is && function.comparesByResult(s, t) {
					if !function.prefers(s, t) {
						return false
					}
					continue
				}
			}
			if !p.subtype(s, t) {
				return false
			}
		}
		return true
	})
}

func asTypes(variables []*types.Variable) []types.Type {
	list := make([]types.Type, len(variables))
	for i, variable := range variables {
		list[i] = variable
	}
	return list
}

// site is a call, and all the overloads that it could mean.
type site struct {
	syntax.Pos // where a failure to choose is reported
	name       string
	candidates []candidate
	typeArgs   []types.Type
	args       []operand
	// receiver has been evaluated by the time that the call turns out to be unsupported.
	receiver typed.Expr
	// lacked is why the real class may have the overload that is meant.
	lacked func() error
}

// resolveCall chooses among the overloads that can be seen from here. Without an instance, the call is unsupported.
func (e *env) resolveCall(s site) (*instance, typed.Expr) {
	visible := slices.DeleteFunc(slices.Clone(s.candidates), func(c candidate) bool { return !e.canSee(c.method.Modifiers, c.method.Owner) })
	chosen := e.choose(visible, s.typeArgs, s.args)
	if len(chosen) == 1 {
		return chosen[0], nil
	}
	evaluated := append([]typed.Expr{s.receiver}, plainValues(s.args)...)
	if cause := s.lacked(); cause != nil {
		return nil, unsupported(s, cause, evaluated...)
	}
	if len(chosen) > 1 {
		if !slices.ContainsFunc(s.args, hasUnknownType) && !slices.ContainsFunc(chosen[0].method.Params, mentionsUnknown) {
			e.fail(s, "typing.ambiguous", "first", describe(chosen[0].method), "second", describe(chosen[1].method))
		}
		return nil, e.unsupportedUse(s, evaluated...)
	}
	if hidden := e.choose(s.candidates, s.typeArgs, s.args); len(hidden) > 0 || len(visible) == 0 {
		m := s.candidates[0].method
		if len(hidden) > 0 {
			m = hidden[0].method
		}
		e.failHidden(s, describe(m), &m.Member)
	}
	e.failInapplicable(s, visible)
	return nil, nil
}

func plainValues(args []operand) (values []typed.Expr) {
	for _, arg := range args {
		if op, is := arg.(*plain); is {
			values = append(values, op.value)
		}
	}
	return values
}

// failInapplicable blames an argument if only one overload has the right number of them, as javac does.
func (e *env) failInapplicable(s site, visible []candidate) {
	var counted []candidate
	var found, wanted []string
	for _, c := range visible {
		if takes(c.method, len(s.args), c.method.Varargs) {
			counted = append(counted, c)
		}
		wanted = append(wanted, describe(c.method))
	}
	if len(counted) == 1 && len(counted[0].method.TypeParams) == 0 && !counted[0].diamond {
		in := e.instantiate(counted[0], nil, counted[0].method.Varargs)
		for i, arg := range s.args {
			if !e.would(func() bool { return arg.fits(in.param(i), boxing) }) {
				e.blame(arg, in.param(i))
			}
		}
	}
	for _, arg := range s.args {
		found = append(found, arg.String())
	}
	const shown = 6
	if len(wanted) > shown {
		wanted = append(wanted[:shown], "…")
	}
	e.fail(s, "typing.inapplicable", "call", s.name+"("+strings.Join(found, ",")+")", "overloads", strings.Join(wanted, ", "))
}
