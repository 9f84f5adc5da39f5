package derive

import (
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// part is a field or a method that toString, equals or hashCode looks at.
type part struct {
	label string
	read  string // what follows the object and its dot
	typ   *syntax.Type
	rank  int64 // the highest comes first
}

func (c *class) objectMethods() {
	if m := c.markOr("ToString", "Data", "Value"); m != nil && !c.has("toString", 0) {
		c.toString(m)
	}
	if m := c.markOr("EqualsAndHashCode", "Data", "Value"); m != nil && c.Kind != syntax.Enum && !c.has("equals", 1) && !c.has("hashCode", 0) {
		parts := c.parts(m, "EqualsAndHashCode", syntax.Transient, cheapness)
		c.equals(m, parts)
		c.hashCode(m, parts)
	}
}

// cheapness ranks primitives, and then their boxes, ahead of other things to compare.
func cheapness(t *syntax.Type) int64 {
	switch {
	case boxes[t.Name] != "":
		return 1000
	case slices.Contains(slices.Collect(maps.Values(boxes)), t.Name):
		return 800
	}
	return 0
}

// parts chooses them as an annotation and its Include and Exclude say.
func (c *class) parts(m *mark, annotation string, skipped syntax.Modifiers, rank func(*syntax.Type) int64) (parts []part) {
	only, excluded := m.words("of"), m.words("exclude")
	explicit := m.flag("onlyExplicitlyIncluded", false) || m.argument("of") != nil
	add := func(include *mark, name, read string, t *syntax.Type) {
		parts = append(parts, part{include.word("name", name), read, t, c.whole(include.argument("rank"), rank(t))})
	}
	for _, member := range c.Members {
		switch member := member.(type) {
		case *syntax.Method:
			if include := c.unit.mark(&member.Header, annotation+".Include"); include != nil && member.Result != nil {
				parts = slices.DeleteFunc(parts, func(p part) bool { return p.label == include.word("replaces", member.Name) })
				add(include, member.Name, member.Name+"()", member.Result)
			}
		case *syntax.Variable:
			include := c.unit.mark(&member.Header, annotation+".Include")
			usual := !explicit && isProperty(member) && !member.Modifiers.Has(skipped) &&
				!slices.Contains(excluded, member.Name) && c.unit.mark(&member.Header, annotation+".Exclude") == nil
			if include != nil || usual || slices.Contains(only, member.Name) {
				add(include, member.Name, c.reader(member, m), member.Type)
			}
		}
	}
	sort.SliceStable(parts, func(i, j int) bool { return parts[i].rank > parts[j].rank })
	return parts
}

func (c *class) reader(field *syntax.Variable, m *mark) string {
	if getter := c.methodName("get", field); !m.flag("doNotUseGetters", false) && c.declares(getter) {
		return getter + "()"
	}
	return field.Name
}

// onArray names the method of java.util.Arrays for an array's type: toString or deepToString, for example.
func onArray(t *syntax.Type, method string) string {
	if boxes[t.Elem.Name] == "" {
		method = prefixed("deep", method)
	}
	return "java.util.Arrays." + method
}

// shown spells a value inside a string literal.
func shown(t *syntax.Type, value string) string {
	if t.Elem != nil {
		value = onArray(t, "toString") + "(" + value + ")"
	}
	return `" + ` + value + ` + "`
}

func (c *class) toString(m *mark) {
	items := mapped(c.parts(m, "ToString", 0, func(*syntax.Type) int64 { return 0 }), func(p part) string {
		if !m.flag("includeFieldNames", true) {
			return shown(p.typ, "this."+p.read)
		}
		return escaped(p.label) + "=" + shown(p.typ, "this."+p.read)
	})
	if m.flag("callSuper", false) {
		items = slices.Insert(items, 0, `super=" + super.toString() + "`)
	}
	name, list := c.nestedName(), "("+strings.Join(items, ", ")+")"
	if c.Kind == syntax.Enum {
		if name += `." + this.name() + "`; len(items) == 0 {
			list = ""
		}
	}
	c.add(m.Pos, `public java.lang.String toString() { return "%s%s"; }`, name, list)
}

func (c *class) equals(m *mark, parts []part) {
	var differences []string
	if !c.Modifiers.Has(syntax.Final) || c.Extends != nil {
		differences = append(differences, "!other.canEqual(this)")
		if !c.has("canEqual", 1) {
			c.add(m.Pos, "protected boolean canEqual(java.lang.Object other) { return other instanceof %s; }", c.Name)
		}
	}
	if m.flag("callSuper", false) {
		differences = append(differences, "!super.equals(o)")
	}
	for _, p := range parts {
		ours, theirs := "this."+p.read, "other."+p.read
		if p.typ.Elem != nil {
			differences = append(differences, fmt.Sprintf("!%s(%s, %s)", onArray(p.typ, "equals"), ours, theirs))
		} else {
			differences = append(differences, differ(p.typ, ours, theirs))
		}
	}
	c.add(m.Pos, `public boolean equals(java.lang.Object o) {
		if (o == this) return true;
		if (!(o instanceof %s)) return false;
		%[1]s other = (%[1]s) o; %s return true;
	}`, c.Name, joined(differences, "", func(difference string) string { return "if (" + difference + ") return false;" }))
}

func (c *class) hashCode(m *mark, parts []part) {
	start := "1"
	if m.flag("callSuper", false) {
		start = "super.hashCode()"
	}
	c.add(m.Pos, "public int hashCode() { int hash = %s; java.lang.Object value; %s return hash; }", start, joined(parts, "", hashPart))
}

func hashPart(p part) string {
	const step = "hash = hash * 59 + "
	value := "this." + p.read
	switch box := boxes[p.typ.Name]; {
	case p.typ.Elem != nil:
		return step + onArray(p.typ, "hashCode") + "(" + value + ");"
	case box == "":
		return "value = " + value + ";" + step + "(value == null ? 43 : value.hashCode());"
	case box == "Boolean":
		return step + "(" + value + " ? 79 : 97);"
	default:
		return step + "java.lang." + box + ".hashCode(" + value + ");"
	}
}
