package check

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// result is one of the values of a conditional, a switch expression or a lambda, and where it goes once it is finished.
type result struct {
	operand
	slot *typed.Expr
}

// branches is a conditional or a switch expression.
type branches struct {
	syntax.Pos
	place   *env
	results []result
	build   func(types.Type) typed.Expr
}

func (b *branches) String() string { return b.results[0].String() }

func (b *branches) fits(target types.Type, how leeway) bool {
	return !slices.ContainsFunc(b.results, func(r result) bool { return !r.fits(target, how) })
}

func (b *branches) literals(target types.Type) (jobs []job) {
	for _, r := range b.results {
		jobs = append(jobs, r.literals(target)...)
	}
	return jobs
}

func (b *branches) finish(target types.Type) typed.Expr {
	values := make([]typed.Expr, len(b.results))
	for i, r := range b.results {
		values[i] = b.place.nonVoid(r.finish(target))
	}
	if target == nil {
		target = b.place.unite(values)
		for i := range values {
			values[i] = b.place.coerce(values[i], target)
		}
	}
	for i, r := range b.results {
		*r.slot = values[i]
	}
	return b.build(target)
}

// unite finds the type of branches that have no target.
func (p *Program) unite(values []typed.Expr) types.Type {
	first := values[0].TypeOf()
	all := func(test func(typed.Expr) bool) bool {
		return !slices.ContainsFunc(values, func(x typed.Expr) bool { return !test(x) })
	}
	if all(func(x typed.Expr) bool { return p.identical(x.TypeOf(), first) }) {
		return first
	}
	if all(func(x typed.Expr) bool { return unboxed(x.TypeOf()) == types.Boolean }) {
		return types.Boolean
	}
	if all(func(x typed.Expr) bool { return types.IsNumeric(unboxed(x.TypeOf())) }) {
		for t := types.Byte; ; t++ {
			isUsed := t >= types.Int || slices.ContainsFunc(values, func(x typed.Expr) bool { return unboxed(x.TypeOf()) == t })
			if isUsed && all(func(x typed.Expr) bool {
				return widens(unboxed(x.TypeOf()), t) || x.TypeOf() == types.Int && narrows(x, t)
			}) {
				return t
			}
		}
	}
	var references []types.Type
	for _, value := range values {
		references = append(references, p.boxed(value.TypeOf()))
	}
	return p.leastAbove(references)
}

func (e *env) conditional(x *syntax.Conditional) operand {
	built := &typed.Conditional{Node: node(x, nil), Cond: e.condition(x.Cond)}
	b := &branches{Pos: x.Pos, place: e, results: []result{
		{e.when(x.Cond, true).operand(x.Then), &built.Then},
		{e.when(x.Cond, false).operand(x.Else), &built.Else},
	}}
	b.build = func(t types.Type) typed.Expr {
		built.Type = t
		if cond, isConstant := valueOf(built.Cond).(bool); isConstant && valueOf(built.Then) != nil && valueOf(built.Else) != nil {
			if cond {
				return built.Then
			}
			return built.Else
		}
		return built
	}
	// Numbers and booleans decide their own type, and so do two constant strings, which make a constant.
	if isPrimitiveLike(b.results[0].operand) && isPrimitiveLike(b.results[1].operand) ||
		isConstantText(b.results[0].operand) && isConstantText(b.results[1].operand) {
		op := e.plain(b.finish(nil))
		op.Pos = x.Pos
		return op
	}
	return b
}

func isPrimitiveLike(op operand) bool {
	p, isPlain := op.(*plain)
	return isPlain && (unboxed(p.captured) != types.Void || p.captured == types.Null)
}

func isConstantText(op operand) bool {
	p, isPlain := op.(*plain)
	return isPlain && valueOf(p.value) != nil && isString(p.captured)
}
