package check

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// signature is the one abstract method of an interface, as a lambda for some type of it must have it.
type signature struct {
	typ    *types.Named // without wildcards
	method *types.Method
	params []types.Type
	result types.Type
	throws []types.Type
}

// abstractMethods lists an interface's, but for those that every Object has.
func (c *class) abstractMethods() []*types.Method {
	if c.functional != nil {
		return c.functional
	}
	c.functional = []*types.Method{}
	for _, ancestor := range c.Ancestors() {
		owner := classOf(ancestor.Class)
		if !owner.IsInterface() {
			continue
		}
		for _, name := range owner.Reader.MethodNames() {
			if !slices.ContainsFunc(owner.declared[name], hasNoBody) {
				continue
			}
			for _, m := range c.memberMethods(name) {
				if m.IsAbstract() && !slices.Contains(c.functional, m) && !c.body.isObjectMethod(m) {
					c.functional = append(c.functional, m)
				}
			}
		}
	}
	return c.functional
}

func (p *Program) isObjectMethod(m *types.Method) bool {
	return m.Name != "clone" && slices.ContainsFunc(p.object.Class.Methods(m.Name), func(other *types.Method) bool {
		return slices.EqualFunc(m.Params, other.Params, types.SameErasure)
	})
}

func functionalInterface(t types.Type) *types.Named {
	switch t := known(t).(type) {
	case *types.Named:
		if t.Class.IsInterface() && len(classOf(t.Class).abstractMethods()) == 1 {
			return t
		}
	case *types.Intersection:
		for _, part := range t.Parts {
			if named := functionalInterface(part); named != nil {
				return named
			}
		}
	}
	return nil
}

// signatureOf returns nil unless the target is a functional interface. A lambda's declared parameter types, if it has
// them, say what the target's wildcards stand for.
func (p *Program) signatureOf(target types.Type, declared []types.Type) *signature {
	named := functionalInterface(target)
	if named == nil {
		return nil
	}
	m := classOf(named.Class).abstractMethods()[0]
	if slices.ContainsFunc(named.Args, isWildcard) {
		generic := named.Class.Self().As(m.Owner)
		ground := &types.Named{Class: named.Class, Args: slices.Clone(named.Args)}
		for i, arg := range named.Args {
			wildcard, is := arg.(*types.Wildcard)
			if !is {
				continue
			}
			variable := named.Class.Params[i]
			at := slices.IndexFunc(m.Params, func(t types.Type) bool { return generic.View(t) == types.Type(variable) })
			switch {
			case at >= 0 && at < len(declared) && !types.IsPrimitive(declared[at]):
				ground.Args[i] = declared[at]
			case wildcard.Lower != nil:
				ground.Args[i] = wildcard.Lower
			case wildcard.Upper != nil:
				ground.Args[i] = wildcard.Upper
			default:
				ground.Args[i] = types.Erase(variable)
			}
		}
		named = ground
	}
	view := named.As(m.Owner).View
	return &signature{named, m, mapTypes(m.Params, view), view(m.Result), mapTypes(m.Throws, view)}
}
