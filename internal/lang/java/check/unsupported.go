package check

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/library/lacking"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

func unsupportedClass(name string) error { return text.M("typing.unsupported-class", "name", name) }

func unsupportedMember(class *types.Class, name string) error {
	if name == types.Constructor {
		return text.M("typing.unsupported-constructor", "class", class.Binary)
	}
	return text.M("typing.unsupported-member", "class", class.Binary, "name", name)
}

func unsupported(at syntax.Node, cause error, operands ...typed.Expr) *typed.Unsupported {
	operands = slices.DeleteFunc(operands, func(x typed.Expr) bool { return x == nil })
	return &typed.Unsupported{Node: node(at, types.Unknown), Operands: operands, Cause: cause}
}

func isUnknown(t types.Type) bool { return types.Erase(t) == types.Unknown }

// unsupportedUse stands for whatever is done with values, of which one has an unsupported class.
func (p *Program) unsupportedUse(at syntax.Node, values ...typed.Expr) *typed.Unsupported {
	var cause error = text.M("typing.unsupported-value")
	for _, value := range values {
		var declaration any
		switch value := value.(type) {
		case *typed.Var:
			declaration = value.Local
		case *typed.Field:
			declaration = value.Field
		case *typed.Call:
			declaration = value.Method
		}
		if name := p.missing[declaration]; name != "" {
			cause = unsupportedClass(name)
		}
	}
	return unsupported(at, cause, values...)
}

// noteMissing remembers the class that a declaration names, if we lack it.
func (e *env) noteMissing(declaration any, t types.Type, written *syntax.Type) {
	if t == types.Unknown && written != nil {
		e.missing[declaration] = e.fullName(written)
	}
}

// lackedBy explains why a real class may have a member that ours does not. It is nil if the name is just wrong.
func lackedBy(class *types.Class, name string) error {
	for _, ancestor := range class.Ancestors() {
		c := classOf(ancestor.Class)
		switch {
		case c.Library && lacking.Member(c.Binary, name):
			return unsupportedMember(c.Class, name)
		case name == types.Constructor:
			return nil
		case c.missingParent != "":
			return unsupportedClass(c.missingParent)
		}
	}
	return nil
}

// lackedHere does the same for a name that stands alone.
func (e *env) lackedHere(name string) error {
	for c := e.class; c != nil; c = c.outer {
		if cause := lackedBy(c.Class, name); cause != nil {
			return cause
		}
	}
	for _, from := range e.staticImports(name) {
		if from.class == nil {
			return unsupportedClass(from.name)
		}
		if cause := lackedBy(from.class.Class, name); cause != nil {
			return cause
		}
	}
	return nil
}

// mayDescendFrom reports whether a supertype that we lack could make a class a subtype of another.
func mayDescendFrom(class, other *types.Class) bool {
	if class.Library || other.Modifiers.Has(syntax.Final) || !other.Library {
		return false
	}
	return slices.ContainsFunc(class.Ancestors(), func(n *types.Named) bool {
		c := classOf(n.Class)
		return c.missingSuperclass || c.missingParent != "" && other.IsInterface()
	})
}

// beforeJava21 says how to do without the methods that lists have gained since Java 17.
var beforeJava21 = map[string]string{
	"getFirst": "get(0)", "getLast": "get(list.size() - 1)", "removeFirst": "remove(0)", "removeLast": "remove(list.size() - 1)",
	"addFirst": "add(0, item)", "addLast": "add(item)",
}
