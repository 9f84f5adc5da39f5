package derive

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// builder is a nested class that gathers the arguments of a constructor or a static method.
type builder struct {
	*class
	mark   *mark
	result string
	call   string
	throws []*syntax.Type
	params []*syntax.Variable
}

func defaultOf(field *syntax.Variable) string { return "$default$" + field.Name }

func (c *class) builders() {
	for _, method := range c.methods() {
		m := c.unit.mark(&method.Header, "Builder")
		switch {
		case m == nil:
		case method.Result == nil:
			c.addBuilder(builder{mark: m, result: c.self(), call: "new " + c.self(), throws: method.Throws, params: method.Params}, c.Name, c.TypeParams)
		case method.Modifiers.Has(syntax.Static):
			b := builder{mark: m, result: method.Result.String(), call: c.Name + "." + method.Name, throws: method.Throws, params: method.Params}
			c.addBuilder(b, changeFirst(method.Result.Name, unicode.ToUpper), method.TypeParams)
		default:
			c.unit.fail(m.Pos, text.M("javac.derive.lombok", "name", "Builder"))
		}
	}
	m := c.mark("Builder")
	if m == nil {
		return
	}
	for _, field := range c.properties() {
		if field.Value != nil && c.unit.mark(&field.Header, "Builder.Default") != nil {
			c.moveValue(field, syntax.Static, defaultOf(field))
		}
	}
	if !c.hasConstructor() {
		c.constructor(m, 0, "", c.settable())
	}
	c.addBuilder(builder{mark: m, result: c.self(), call: "new " + c.self(), params: c.settable()}, c.Name, c.TypeParams)
}

func (c *class) addBuilder(b builder, built string, generic []syntax.TypeParam) {
	m := b.mark
	name := strings.ReplaceAll(m.word("builderClassName", "*Builder"), "*", built)
	named := func(nested *syntax.Class) bool { return nested.Name == name }
	if !slices.ContainsFunc(membersOf[*syntax.Class](c.Class), named) { // the learner may have begun it
		c.add(m.Pos, "public static class %s%s {}", name, typeParams(generic))
	}
	nested := filtered(membersOf[*syntax.Class](c.Class), named)
	if len(nested) == 0 {
		return
	}
	b.class = &class{Class: nested[0], unit: c.unit, outer: c}
	b.fill()
	if start := m.word("builderMethodName", "builder"); start != "" && !c.has(start, 0) {
		c.add(m.Pos, "public static %s %s %s() { return new %[2]s(); }", typeParams(generic), b.self(), start)
	}
	if m.flag("toBuilder", false) && !c.has("toBuilder", 0) {
		c.add(m.Pos, "public %s toBuilder() { %[1]s builder = new %[1]s(); %s return builder; }", b.self(), joined(b.params, "", func(param *syntax.Variable) string {
			set := fmt.Sprintf("builder.%s(this.%s);", b.setterName(c.baseName(param)), param.Name)
			if c.unit.mark(&param.Header, "Singular") != nil {
				return "if (this." + param.Name + " != null) " + set
			}
			return set
		}))
	}
}

func (b *builder) setterName(name string) string {
	return prefixed(b.mark.word("setterPrefix", ""), name)
}

func (b *builder) fill() {
	var args, items []string
	for _, param := range b.params {
		arg, item := b.gather(param)
		args, items = append(args, arg), append(items, item)
	}
	if name := b.mark.word("buildMethodName", "build"); !b.has(name, 0) {
		throws, give := "", "return"
		if b.throws != nil {
			throws = "throws " + joined(b.throws, ", ", (*syntax.Type).String)
		}
		if b.result == "void" {
			give = ""
		}
		b.add(b.mark.Pos, "public %s %s() %s { %s %s(%s); }", b.result, name, throws, give, b.call, strings.Join(args, ", "))
	}
	if !b.has("toString", 0) {
		b.add(b.mark.Pos, `public java.lang.String toString() { return "%s(%s)"; }`, b.nestedName(), strings.Join(items, ", "))
	}
}

// gather adds the field and the methods for a parameter. It returns the argument, and what toString shows of it.
func (b *builder) gather(param *syntax.Variable) (arg, item string) {
	name, at := b.outer.baseName(param), b.mark.Pos
	if m := b.unit.mark(&param.Header, "Singular"); m != nil {
		return b.singular(param, name, m)
	}
	field, arg, note := name, "this."+name, ""
	if b.outer.has(defaultOf(param), 0) {
		field, note = name+"$value", "this."+name+"$set = true;"
		arg = fmt.Sprintf("this.%s$set ? this.%s : %s.%s%s()", name, field, b.outer.Name, typeArgs(b.TypeParams), defaultOf(param))
		b.add(at, "private boolean %s$set;", name)
	}
	if b.field(field) == nil {
		b.add(at, "private %s %s;", param.Type, field)
	}
	if setter := b.setterName(name); !b.has(setter, 1) {
		b.add(at, "public %s %s(%s %s) { %s this.%s = %[4]s; %[7]s return this; }", b.self(), setter, param.Type, param.Name, b.nullCheck(param), field, note)
	}
	return arg, field + "=" + shown(param.Type, "this."+field)
}

// gatherers has the class that collects each type of @Singular, and the kind of view that the built object gets.
var gatherers = map[string]struct{ class, view string }{
	"Iterable": {"ArrayList", "List"}, "Collection": {"ArrayList", "List"}, "List": {"ArrayList", "List"},
	"Set": {"LinkedHashSet", "Set"}, "SortedSet": {"TreeSet", "SortedSet"},
	"Map": {"LinkedHashMap", "Map"}, "SortedMap": {"TreeMap", "SortedMap"},
}

func (b *builder) singular(param *syntax.Variable, name string, m *mark) (arg, item string) {
	gatherer, known := gatherers[param.Type.Name]
	one, isMap := m.word("value", singularOf(name)), strings.HasSuffix(gatherer.view, "Map")
	elements := mapped(param.Type.Args, func(t *syntax.Type) string { return strings.TrimPrefix(t.String(), "? extends ") })
	if !known || one == name || len(elements) == 0 || isMap != (len(elements) == 2) {
		b.unit.fail(m.Pos, text.M("javac.derive.lombok", "name", "Singular"))
		return "null", ""
	}
	class := "java.util." + gatherer.class + angled(elements)
	params, args, put, whole := elements[0]+" one", "one", "add", "Collection"
	item = name + "=" + shown(param.Type, "this."+name)
	if isMap { // Lombok keeps its keys and its values in two lists
		item = fmt.Sprintf(`%s$key=" + (this.%[1]s == null ? null : this.%[1]s.keySet()) + ", `+
			`%[1]s$value=" + (this.%[1]s == null ? null : this.%[1]s.values()) + "`, name)
		params, args, put, whole = elements[0]+" key, "+elements[1]+" value", "key, value", "put", "Map"
	}
	whole += angled(mapped(elements, func(element string) string { return "? extends " + element }))
	ready := fmt.Sprintf("if (this.%s == null) this.%[1]s = new %s();", name, class)
	b.add(m.Pos, "private %s %s;", class, name)
	b.add(m.Pos, "public %s %s(%s) { %s this.%s.%s(%s); return this; }", b.self(), b.setterName(one), params, ready, name, put, args)
	b.add(m.Pos, "public %s %s(java.util.%s all) { %s this.%s.%sAll(all); return this; }", b.self(), b.setterName(name), whole, ready, name, put)
	b.add(m.Pos, "public %s %s() { if (this.%s != null) this.%[3]s.clear(); return this; }", b.self(), prefixed("clear", name), name)
	return fmt.Sprintf("java.util.Collections.unmodifiable%s(this.%s == null ? new %s() : new %[3]s(this.%[2]s))", gatherer.view, name, class), item
}

// singularOf knows the regular plurals of English, and a few others that programs use.
func singularOf(plural string) string {
	endings := [][2]string{
		{"hildren", "hild"}, {"eople", "erson"}, {"ndices", "ndex"}, {"tatuses", "tatus"}, {"liases", "lias"}, {"aches", "ache"},
		{"ies", "y"}, {"sses", "ss"}, {"xes", "x"}, {"ches", "ch"}, {"shes", "sh"}, {"s", ""},
	}
	for _, ending := range endings {
		if stem, found := strings.CutSuffix(plural, ending[0]); found && stem != "" {
			return stem + ending[1]
		}
	}
	return plural
}
