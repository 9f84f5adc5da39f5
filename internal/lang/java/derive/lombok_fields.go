package derive

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// markOn finds an annotation on a field or else, if the field is a property, the first of some on its class.
func (c *class) markOn(field *syntax.Variable, name string, implied ...string) *mark {
	m := c.unit.mark(&field.Header, name)
	if m == nil && isProperty(field) {
		m = c.markOr(name, implied...)
	}
	return m
}

// markOr finds an annotation on the class, or one that implies it, whose own arguments then do not count.
func (c *class) markOr(name string, implied ...string) *mark {
	if m := c.mark(name); m != nil {
		return m
	}
	for _, other := range implied {
		if m := c.mark(other); m != nil {
			return &mark{Pos: m.Pos}
		}
	}
	return nil
}

// style is the @Accessors that holds for a field.
func (c *class) style(field *syntax.Variable) *mark {
	m := c.unit.mark(&field.Header, "Accessors")
	for around := c; m == nil && around != nil; around = around.outer {
		m = around.mark("Accessors")
	}
	return m
}

func changeFirst(name string, change func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(change(first)) + name[size:]
}

func prefixed(prefix, name string) string {
	if prefix == "" {
		return name
	}
	return prefix + changeFirst(name, unicode.ToUpper)
}

// cutWord takes a prefix from a name in camel case.
func cutWord(name, prefix string) (rest string, found bool) {
	rest, found = strings.CutPrefix(name, prefix)
	next, _ := utf8.DecodeRuneInString(rest)
	last, _ := utf8.DecodeLastRuneInString(prefix)
	return rest, found && rest != "" && (!unicode.IsLetter(last) || !unicode.IsLower(next))
}

// baseName is a field's name without the prefix of its style.
func (c *class) baseName(field *syntax.Variable) string {
	for _, prefix := range c.style(field).words("prefix") {
		if rest, found := cutWord(field.Name, prefix); found && prefix != "" {
			return changeFirst(rest, unicode.ToLower)
		}
	}
	return field.Name
}

// methodName names a field's method for the verb get, set or with.
func (c *class) methodName(verb string, field *syntax.Variable) string {
	name := c.baseName(field)
	if verb != "with" && c.style(field).flag("fluent", false) {
		return name
	}
	if field.Type.Name == "boolean" {
		if verb == "get" {
			verb = "is"
		}
		if rest, found := cutWord(name, "is"); found {
			return verb + rest
		}
	}
	return prefixed(verb, name)
}

// has reports whether a method keeps Lombok from making one. It looks at neither case nor types.
func (c *class) has(name string, params int) bool {
	return slices.ContainsFunc(c.methods(), func(method *syntax.Method) bool {
		return len(method.Params) == params && strings.EqualFold(method.Name, name) && c.unit.mark(&method.Header, "Tolerate") == nil
	})
}

func (c *class) hasGetter(field *syntax.Variable) bool {
	return c.has(c.methodName("get", field), 0) || field.Type.Name == "boolean" && c.has("get"+field.Name, 0)
}

func (c *class) fieldMethods() {
	for _, field := range c.fields() {
		if m := c.markOn(field, "Getter", "Data", "Value"); m != nil && !c.hasGetter(field) {
			c.getter(field, m)
		}
		if m := c.markOn(field, "Setter", "Data"); m != nil && !field.Modifiers.Has(syntax.Final) {
			c.setter(field, m)
		}
		if m := c.markOn(field, "With"); m != nil && !isFixed(field) {
			c.wither(field, m)
		}
	}
}

// isFixed reports whether no constructor can give a field its value.
func isFixed(field *syntax.Variable) bool {
	return field.Modifiers.Has(syntax.Final) && field.Value != nil
}

func (c *class) owner(field *syntax.Variable) string {
	if field.Modifiers.Has(syntax.Static) {
		return c.Name + "."
	}
	return "this."
}

func (c *class) getter(field *syntax.Variable, m *mark) {
	access, wanted := m.access("value")
	if !wanted {
		return
	}
	static, name, place := field.Modifiers&syntax.Static, c.methodName("get", field), c.owner(field)+field.Name
	if !m.flag("lazy", false) || field.Value == nil {
		c.add(m.Pos, "%s %s %s() { return %s; }", access|static, field.Type, name, place)
		return
	}
	c.moveValue(field, static, "$lazy$"+field.Name)
	c.addFirst(m.Pos, "private %s final boolean[] $known$%s = {false};", static, field.Name)
	c.add(m.Pos, `%s %s %s() {
		synchronized ($known$%[4]s) { if (!$known$%[4]s[0]) { %[5]s = $lazy$%[4]s(); $known$%[4]s[0] = true; } }
		return %[5]s;
	}`, access|static, field.Type, name, field.Name, place)
	field.Modifiers &^= syntax.Final
}

// moveValue makes a field's initializer the result of a private method.
func (c *class) moveValue(field *syntax.Variable, static syntax.Modifiers, name string) {
	generic := ""
	if static != 0 {
		generic = typeParams(c.TypeParams)
	}
	c.add(field.Pos, "private %s %s %s %s() { %[3]s $value = null; return $value; }", static, generic, field.Type, name)
	if c.unit.err == nil {
		c.Members[len(c.Members)-1].(*syntax.Method).Body().Stmts[0].(*syntax.Variable).Value = field.Value
		field.Value = nil
	}
}

func (c *class) setter(field *syntax.Variable, m *mark) {
	access, wanted := m.access("value")
	name, static, style := c.methodName("set", field), field.Modifiers&syntax.Static, c.style(field)
	if !wanted || c.has(name, 1) {
		return
	}
	result, last := "void", ""
	if static == 0 && style.flag("chain", style.flag("fluent", false)) {
		result, last = c.self(), "return this;"
	}
	c.add(m.Pos, "%s %s %s(%s) { %s %s = %s; %s }",
		access|static, result, name, parameter(field), c.nullCheck(field), c.owner(field)+field.Name, field.Name, last)
}

func (c *class) wither(field *syntax.Variable, m *mark) {
	access, wanted := m.access("value")
	if name := c.methodName("with", field); wanted && !c.has(name, 1) {
		// The parameter hides its field, and so takes its place among the arguments.
		c.add(m.Pos, "%s %s %s(%s) { %s return this.%s == %[6]s ? this : new %[2]s(%[7]s); }",
			access, c.self(), name, parameter(field), c.nullCheck(field), field.Name, joined(c.settable(), ", ", nameOf))
	}
}

// settable are the parameters of a constructor with all arguments.
func (c *class) settable() []*syntax.Variable {
	return filtered(c.properties(), func(field *syntax.Variable) bool {
		return !isFixed(field) && !c.unit.mark(&field.Header, "Getter").flag("lazy", false)
	})
}

func (c *class) required() []*syntax.Variable {
	return filtered(c.properties(), func(field *syntax.Variable) bool {
		return field.Value == nil && (field.Modifiers.Has(syntax.Final) || c.nonNull(field))
	})
}

// hasConstructor counts those that an annotation asks for by name.
func (c *class) hasConstructor() bool {
	return slices.ContainsFunc(c.methods(), func(m *syntax.Method) bool { return m.Result == nil && c.unit.mark(&m.Header, "Tolerate") == nil }) ||
		cmp.Or(c.mark("NoArgsConstructor"), c.mark("RequiredArgsConstructor"), c.mark("AllArgsConstructor")) != nil
}

func (c *class) constructors() {
	if m := c.mark("Value"); m != nil && !c.hasConstructor() {
		c.constructor(m, syntax.Public, m.word("staticConstructor", ""), c.settable())
	}
	if m := c.mark("Data"); m != nil && !c.hasConstructor() {
		c.constructor(m, syntax.Public, m.word("staticConstructor", ""), c.required())
	}
	asked := func(name string, params func() []*syntax.Variable) {
		m := c.mark(name)
		if access, wanted := m.access("access"); wanted {
			c.constructor(m, access, m.word("staticName", ""), params())
		}
	}
	asked("NoArgsConstructor", func() []*syntax.Variable { return nil })
	asked("RequiredArgsConstructor", c.required)
	asked("AllArgsConstructor", c.settable)
}

func (c *class) constructor(m *mark, access syntax.Modifiers, factory string, params []*syntax.Variable) {
	list := joined(params, ", ", parameter)
	if factory != "" {
		c.add(m.Pos, "%s static %s %s %s(%s) { return new %[3]s(%[6]s); }",
			access, typeParams(c.TypeParams), c.self(), factory, list, joined(params, ", ", nameOf))
	}
	if factory != "" || c.Kind == syntax.Enum {
		access = syntax.Private
	}
	others := joined(c.settable(), "", func(field *syntax.Variable) string {
		switch {
		case slices.Contains(params, field):
		case c.has(defaultOf(field), 0):
			return "this." + field.Name + " = " + defaultOf(field) + "();"
		case m.flag("force", false) && field.Modifiers.Has(syntax.Final):
			return "this." + field.Name + " = " + zero(field.Type) + ";"
		}
		return ""
	})
	c.add(m.Pos, "%s %s(%s) { %s %s %s }", access, c.Name, list, joined(params, "", c.nullCheck), joined(params, "", assignment), others)
}

func zero(t *syntax.Type) string {
	switch boxes[t.Name] {
	case "":
		return "null"
	case "Boolean":
		return "false"
	}
	return "0"
}
