// Package types is Java's static types, and the classes, fields and methods that a program declares.
// Classes are read lazily, so nothing here may be used by two goroutines at once.
package types

import "strings"

// Type is a Basic, or a pointer to a Named, an Array, a Variable, a Wildcard or an Intersection.
type Type interface{ String() string }

// Basic is a primitive type, or one of the three that no variable is declared with.
type Basic uint8

// The numbers are in the order in which they widen, but for Char.
const (
	Void Basic = iota
	Null
	// Unknown is the type of whatever comes of an unsupported class. It fits everywhere.
	Unknown
	Boolean
	Byte
	Short
	Char
	Int
	Long
	Float
	Double
)

var basicNames = [...]string{"void", "<null>", "<unknown>", "boolean", "byte", "short", "char", "int", "long", "float", "double"}

func (b Basic) String() string { return basicNames[b] }

// Keyword returns the primitive type, or void, that a word names.
func Keyword(word string) (Basic, bool) {
	for b, name := range basicNames {
		if name == word {
			return Basic(b), true
		}
	}
	return Void, false
}

// IsPrimitive reports whether t is boolean or a number.
func IsPrimitive(t Type) bool { b, is := t.(Basic); return is && b >= Boolean }

// IsNumeric reports whether t is a primitive number, which a char is.
func IsNumeric(t Type) bool { b, is := t.(Basic); return is && b >= Byte }

// IsIntegral reports whether t is a primitive whole number.
func IsIntegral(t Type) bool { b, is := t.(Basic); return is && b >= Byte && b <= Long }

// Named is a class with an argument for each of its Params, or with none if it is raw.
type Named struct {
	Class *Class
	Args  []Type
}

// IsRaw reports whether a generic class is used without arguments.
func (n *Named) IsRaw() bool { return len(n.Args) == 0 && len(n.Class.Params) > 0 }

func (n *Named) String() string {
	name := n.Class.Name
	if name == "" {
		name = "<anonymous " + n.Class.Binary + ">"
	}
	if len(n.Args) <= n.Class.OuterParams {
		return name
	}
	return name + "<" + Join(n.Args[n.Class.OuterParams:], ",") + ">"
}

// Array is an array type.
type Array struct{ Elem Type }

func (a *Array) String() string { return a.Elem.String() + "[]" }

// Variable is a type variable, or what a wildcard stands for in one expression.
type Variable struct {
	Name   string
	Bounds []Type // at least one, once its declaration has been read
	Lower  Type
}

func (v *Variable) String() string { return v.Name }

// Wildcard is "?" with at most one bound.
type Wildcard struct{ Upper, Lower Type }

func (w *Wildcard) String() string {
	switch {
	case w.Upper != nil:
		return "? extends " + w.Upper.String()
	case w.Lower != nil:
		return "? super " + w.Lower.String()
	default:
		return "?"
	}
}

// Intersection is all of its parts at once. The first gives its erasure.
type Intersection struct{ Parts []Type }

func (i *Intersection) String() string { return Join(i.Parts, "&") }

// Join lists types.
func Join(list []Type, separator string) string {
	names := make([]string, len(list))
	for i, t := range list {
		names[i] = t.String()
	}
	return strings.Join(names, separator)
}

// Erase returns what is left of a type at run time: a Basic, a Named without arguments, or an Array of those.
func Erase(t Type) Type {
	switch t := t.(type) {
	case *Named:
		return t.Class.Raw()
	case *Array:
		if elem := Erase(t.Elem); elem != t.Elem {
			return &Array{elem}
		}
	case *Variable:
		return Erase(t.Bounds[0])
	case *Intersection:
		return Erase(t.Parts[0])
	}
	return t
}

// ClassOf is the class of a type's erasure, or nil.
func ClassOf(t Type) *Class {
	if named, is := Erase(t).(*Named); is {
		return named.Class
	}
	return nil
}

// Substitute puts a type in the place of each variable. It returns t itself if none occurs in it.
func Substitute(t Type, variables []*Variable, by []Type) Type {
	if len(variables) == 0 {
		return t
	}
	return Map(t, func(leaf Type) Type {
		for i, variable := range variables {
			if leaf == Type(variable) {
				return by[i]
			}
		}
		return leaf
	})
}

// Map replaces the parts of a type that have no parts themselves. It returns t itself if none changes.
func Map(t Type, replace func(Type) Type) Type {
	switch t := t.(type) {
	case nil:
		return nil
	case *Named:
		if args, changed := mapAll(t.Args, replace); changed {
			return &Named{t.Class, args}
		}
	case *Array:
		if elem := Map(t.Elem, replace); elem != t.Elem {
			return &Array{elem}
		}
	case *Intersection:
		if parts, changed := mapAll(t.Parts, replace); changed {
			return &Intersection{parts}
		}
	case *Wildcard:
		if upper, lower := Map(t.Upper, replace), Map(t.Lower, replace); upper != t.Upper || lower != t.Lower {
			return flatten(upper, lower)
		}
	default:
		return replace(t)
	}
	return t
}

// flatten makes a wildcard whose bound may have become a wildcard itself.
func flatten(upper, lower Type) *Wildcard {
	if inner, is := upper.(*Wildcard); is {
		upper = inner.Upper
	}
	if inner, is := lower.(*Wildcard); is {
		lower = inner.Lower
	}
	return &Wildcard{upper, lower}
}

func mapAll(list []Type, replace func(Type) Type) (mapped []Type, changed bool) {
	for i, t := range list {
		if other := Map(t, replace); other != t {
			if !changed {
				mapped, changed = append([]Type(nil), list...), true
			}
			mapped[i] = other
		}
	}
	return mapped, changed
}
