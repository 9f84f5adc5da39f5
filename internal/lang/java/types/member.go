package types

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// Member is what fields and methods have in common.
type Member struct {
	Name      string
	Owner     *Class
	Pos       syntax.Pos
	Modifiers syntax.Modifiers // including those that go without saying
}

// IsStatic reports whether it needs no object.
func (m *Member) IsStatic() bool { return m.Modifiers.Has(syntax.Static) }

// Field is a field.
type Field struct {
	Member
	Type Type
	// Hidden marks one that holds an inner class's outer object, or a local that it has captured.
	Hidden bool
	// HasValue says that its declaration gives it one.
	HasValue bool
}

// Method is a method or a constructor.
type Method struct {
	Member
	TypeParams []*Variable
	Params     []Type
	Varargs    bool
	Result     Type
	Throws     []Type
}

// Signature is the name with the simple names of the erased parameters, as in "getBytes(Charset)" or "<init>(char[],int)".
func (m *Method) Signature() string {
	erased := make([]Type, len(m.Params))
	for i, param := range m.Params {
		erased[i] = Erase(param)
	}
	return m.Name + "(" + Join(erased, ",") + ")"
}

// IsAbstract reports whether it has no code.
func (m *Method) IsAbstract() bool { return m.Modifiers.Has(syntax.Abstract) }

// IsInheritedBy reports whether a method of a class that descends from m's could take its place.
func (m *Method) IsInheritedBy(class *Class) bool {
	return IsInherited(m.Modifiers, m.Owner, class) && (!m.IsStatic() || !m.Owner.IsInterface())
}

// IsInherited reports whether a member with some modifiers passes from its owner to a subclass.
func IsInherited(modifiers syntax.Modifiers, owner, heir *Class) bool {
	return modifiers.Has(syntax.Public|syntax.Protected) ||
		!modifiers.Has(syntax.Private) && owner.Package == heir.Package && owner.Library == heir.Library
}

// SameErasure reports whether two types are one at run time. An Unknown one might be any class.
func SameErasure(a, b Type) bool {
	a, b = Erase(a), Erase(b)
	x, isArray := a.(*Array)
	if y, alsoArray := b.(*Array); isArray && alsoArray {
		return SameErasure(x.Elem, y.Elem)
	}
	return a == b
}

// Matches reports whether, among the members of a class, m has the parameters of the other.
func (m *Method) Matches(other *Method, in *Class) bool {
	if len(m.Params) != len(other.Params) {
		return false
	}
	if slices.EqualFunc(m.Params, other.Params, SameErasure) {
		return true
	}
	return slices.EqualFunc(m.paramsIn(in), other.paramsIn(in), SameErasure) ||
		m.Owner != in && m.Owner.Extends(other.Owner) && m.Matches(other, m.Owner)
}

// paramsIn gives the erasures of the parameters as a subclass sees them.
func (m *Method) paramsIn(class *Class) []Type {
	owner := class.Self().As(m.Owner)
	params := make([]Type, len(m.Params))
	for i, param := range m.Params {
		if variable, is := param.(*Variable); is && slices.Contains(m.TypeParams, variable) {
			param = variable.Bounds[0]
		}
		params[i] = Erase(owner.View(param))
	}
	return params
}

// Dispatch is the method that a call of m runs on an object of the class. It is abstract if the class has none.
func (c *Class) Dispatch(m *Method) *Method {
	var best *Method
	for _, ancestor := range c.Ancestors() {
		for _, candidate := range ancestor.Class.Methods(m.Name) {
			switch {
			case candidate != m && (candidate.Modifiers.Has(syntax.Static|syntax.Private) || !m.IsInheritedBy(candidate.Owner) || !candidate.Matches(m, c)):
			case !candidate.Owner.IsInterface():
				return candidate
			case best == nil || candidate.Owner.Extends(best.Owner) || best.IsAbstract() && !best.Owner.Extends(candidate.Owner):
				best = candidate
			}
		}
	}
	if best == nil {
		return m
	}
	return best
}
