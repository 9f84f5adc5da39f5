package check

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// leastAbove is the most precise type that holds all of some reference types.
func (p *Program) leastAbove(list []types.Type) types.Type { return p.commonType(list, 2) }

// commonType looks so many levels into type arguments, since Integer and String share Comparable<? extends Comparable<…>>.
func (p *Program) commonType(list []types.Type, levels int) types.Type {
	if slices.Contains(list, types.Type(types.Unknown)) {
		return types.Unknown
	}
	for _, candidate := range list {
		if !slices.ContainsFunc(list, func(t types.Type) bool { return !p.subtype(t, candidate) || isRaw(t) && !isRaw(candidate) }) {
			return candidate
		}
	}
	list = slices.DeleteFunc(slices.Clone(list), func(t types.Type) bool { return t == types.Null })
	var elements []types.Type
	for _, t := range list {
		if array := arrayOf(t); array != nil && !types.IsPrimitive(array.Elem) {
			elements = append(elements, array.Elem)
		}
	}
	if len(elements) == len(list) {
		return &types.Array{Elem: p.commonType(elements, levels)}
	}
	var parts []types.Type
	for _, class := range p.sharedClasses(list) {
		parts = append(parts, p.commonArguments(list, class, levels))
	}
	return p.intersect(parts)
}

func isRaw(t types.Type) bool { n, is := t.(*types.Named); return is && n.IsRaw() }

// sharedClasses lists the lowest classes that are above all the types.
func (p *Program) sharedClasses(list []types.Type) (lowest []*types.Class) {
	var shared []*types.Class
	for _, first := range p.classTypes(list[0]) {
		for _, ancestor := range first.Class.Ancestors() {
			if !slices.Contains(shared, ancestor.Class) &&
				!slices.ContainsFunc(list, func(t types.Type) bool { return p.viewAs(t, ancestor.Class) == nil }) {
				shared = append(shared, ancestor.Class)
			}
		}
	}
	for _, class := range shared {
		if !slices.ContainsFunc(shared, func(other *types.Class) bool { return other != class && other.Extends(class) }) {
			lowest = append(lowest, class)
		}
	}
	return lowest
}

func (p *Program) commonArguments(list []types.Type, class *types.Class, levels int) types.Type {
	columns := make([][]types.Type, len(class.Params))
	for _, t := range list {
		view := p.viewAs(t, class)
		if len(view.Args) == 0 {
			return class.Raw()
		}
		for i, arg := range view.Args {
			if !p.listed(columns[i], arg) {
				columns[i] = append(columns[i], arg)
			}
		}
	}
	common := &types.Named{Class: class}
	for _, column := range columns {
		switch {
		case len(column) == 1:
			common.Args = append(common.Args, column[0])
		case levels == 0:
			common.Args = append(common.Args, &types.Wildcard{})
		default:
			common.Args = append(common.Args, &types.Wildcard{Upper: p.commonType(column, levels-1)})
		}
	}
	return common
}

// greatestBelow is the type that is all of some types at once.
func (p *Program) greatestBelow(list []types.Type) types.Type {
	var parts []types.Type
	for _, t := range list {
		if t == types.Unknown {
			return t
		}
		if !slices.ContainsFunc(parts, func(part types.Type) bool { return p.subtype(part, t) }) {
			parts = append(slices.DeleteFunc(parts, func(part types.Type) bool { return p.subtype(t, part) }), t)
		}
	}
	return p.intersect(parts)
}

func (p *Program) intersect(parts []types.Type) types.Type {
	switch len(parts) {
	case 0:
		return p.object
	case 1:
		return parts[0]
	}
	if i := slices.IndexFunc(parts, func(t types.Type) bool { c := types.ClassOf(t); return c == nil || !c.IsInterface() }); i > 0 {
		parts[0], parts[i] = parts[i], parts[0]
	}
	return &types.Intersection{Parts: parts}
}
