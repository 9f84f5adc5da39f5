package derive

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// mark is an annotation. A nil one is absent, and has no arguments.
type mark syntax.Annotation

// find returns the annotation that has a name in one of some packages, or nil. The name may be a nested one's.
func find(file *syntax.File, header *syntax.Header, name string, packages ...string) *mark {
	for i, annotation := range header.Annotations {
		if !strings.HasSuffix(annotation.Name, name[strings.LastIndex(name, ".")+1:]) {
			continue
		}
		for _, pkg := range packages {
			if means(file, annotation.Name, pkg, name) {
				return (*mark)(&header.Annotations[i])
			}
		}
	}
	return nil
}

// means reports whether a written name can be that of a class in a package. Pasted code often lacks its imports, so it
// can unless the file says otherwise.
func means(file *syntax.File, written, pkg, name string) bool {
	full := pkg + "." + name
	first, _, _ := strings.Cut(written, ".")
	for _, imported := range file.Imports {
		if !imported.Star && strings.HasSuffix(imported.Name, "."+first) {
			return imported.Name+written[len(first):] == full
		}
	}
	return written == full || written == name && !slices.ContainsFunc(file.Classes, func(c *syntax.Class) bool { return c.Name == first })
}

// imports reports whether a file imports anything from a package or from those under it.
func imports(file *syntax.File, pkg string) bool {
	return slices.ContainsFunc(file.Imports, func(i syntax.Import) bool { return strings.HasPrefix(i.Name+".", pkg+".") })
}

func (m *mark) argument(name string) syntax.Expr {
	if m == nil {
		return nil
	}
	return m.Arguments[name]
}

// list is the elements of an argument that is an array. One alone needs no braces.
func (m *mark) list(name string) []syntax.Expr {
	switch argument := m.argument(name).(type) {
	case nil:
		return nil
	case *syntax.Elements:
		return argument.List
	default:
		return []syntax.Expr{argument}
	}
}

func literal[T any](x syntax.Expr, otherwise T) T {
	if written, is := x.(*syntax.Literal); is {
		if value, is := written.Value.(T); is {
			return value
		}
	}
	return otherwise
}

func (m *mark) flag(name string, otherwise bool) bool { return literal(m.argument(name), otherwise) }

func (m *mark) word(name, otherwise string) string {
	if _, is := m.argument(name).(*syntax.Literal); !is {
		return otherwise
	}
	return wordOf(m.argument(name))
}

func (m *mark) words(name string) []string { return mapped(m.list(name), wordOf) }

func wordOf(x syntax.Expr) string { return string(utf16.Decode(literal(x, syntax.Text{}))) }

// constant is the name of an argument that is an enum's constant.
func (m *mark) constant(name string) string {
	switch argument := m.argument(name).(type) {
	case *syntax.Name:
		return argument.Name
	case *syntax.Select:
		return argument.Name
	}
	return ""
}

// classes spells the types of an argument's class literals.
func (m *mark) classes(name string) (names []string) {
	for _, element := range m.list(name) {
		if class, is := element.(*syntax.ClassLiteral); is {
			names = append(names, class.Of.String())
		}
	}
	return names
}

// escaped spells text for the inside of a string literal.
func escaped(word string) string {
	var b strings.Builder
	for _, ch := range word {
		if ch < ' ' || ch == '"' || ch == '\\' {
			fmt.Fprintf(&b, `\%03o`, ch)
		} else {
			b.WriteRune(ch)
		}
	}
	return b.String()
}

// whole works out a number that is written with literals, products, signs and the class's own constants.
func (c *class) whole(x syntax.Expr, otherwise int64) int64 {
	switch x := x.(type) {
	case *syntax.Literal:
		return literal(x, int64(literal(x, int32(otherwise))))
	case *syntax.Unary:
		if x.Op == "-" {
			return -c.whole(x.X, -otherwise)
		}
	case *syntax.Binary:
		if x.Op == "*" {
			return c.whole(x.X, 0) * c.whole(x.Y, 0)
		}
	case *syntax.Name:
		if field := c.field(x.Name); field != nil {
			return (&class{Class: &syntax.Class{}}).whole(field.Value, otherwise) // with no names, so that no cycle is followed
		}
	}
	return otherwise
}
