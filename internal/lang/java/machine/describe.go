package machine

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/compile"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

const describedLength = 120

// Describe is a short text for a variable's value. It runs no Java.
func (m *Machine) Describe(v Variable) string { return text.Shorten(m.describe(v, 2), describedLength) }

func (m *Machine) describe(v Variable, depth int) string {
	switch v.Basic {
	case types.Boolean:
		return strconv.FormatBool(v.Value.Bool())
	case types.Char:
		return strconv.QuoteRune(rune(v.Value.Char()))
	case types.Byte, types.Short, types.Int, types.Long:
		return strconv.FormatInt(v.Value.Long(), 10)
	case types.Float:
		return decimal(v.Value.Double(), 32)
	case types.Double:
		return decimal(v.Value.Double(), 64)
	}
	if !m.holds(v.Value) {
		return "null"
	}
	return m.describeObject(v.Value, depth)
}

func decimal(x float64, bits int) string {
	s := strconv.FormatFloat(x, 'g', -1, bits)
	if !strings.ContainsAny(s, ".eIN") {
		s += ".0"
	}
	return s
}

func quote(units []uint16) string {
	return strconv.Quote(encode(units[:min(len(units), describedLength)]))
}

func (m *Machine) describeObject(object Value, depth int) string {
	class := m.classOf(object)
	name := simpleName(class)
	switch {
	case class == m.program.string:
		return quote(m.Text(object))
	case extends(class, "java.lang.Enum"):
		return m.ownText(object, "java.lang.Enum", "name")
	case extends(class, threadClass):
		return name + "(" + m.ownText(object, threadClass, "name") + ")"
	case extends(class, throwableClass):
		return name + "(" + m.ownText(object, throwableClass, "detailMessage") + ")"
	case class.Name == "java.lang.Class":
		return simpleName(m.mirrored(object)) + ".class"
	case class.Source != nil && class.Source.Package == "java.lang" && len(class.Fields) == 1 && class.Fields[0].Basic != types.Null:
		return m.describe(m.Fields(object)[0], depth) // a box
	case depth <= 0:
		return name
	case class.Name == "[B" && isText(m.bytes(object)):
		return "bytes " + strconv.Quote(text.Shorten(string(m.bytes(object)), describedLength))
	case class.Elem != nil:
		return "[" + m.describeAll(m.Fields(object), false, depth) + "]"
	case class.IsLibrary():
		return m.describeLibrary(object, name, depth)
	default:
		own := slices.DeleteFunc(m.Fields(object), func(v Variable) bool { return v.library })
		if len(own) == 0 {
			return name
		}
		return name + "{" + m.describeAll(own, true, depth) + "}"
	}
}

func extends(class *compile.Class, name string) bool {
	return class != nil && (class.Name == name || extends(class.Super, name))
}

// isText reports whether bytes read as a line of text, as a node's data usually does.
func isText(data []byte) bool {
	return len(data) > 0 && len(data) <= 4096 && utf8.Valid(data) && !slices.ContainsFunc(data, func(b byte) bool { return b < ' ' })
}

// describeLibrary shows what an object holds, and not the fields by which it does, which are not the JDK's.
func (m *Machine) describeLibrary(object Value, name string, depth int) string {
	class := m.classOf(object)
	items, isMap, known := m.items(object, 4)
	switch {
	case isMap:
		return "{" + joined(len(items), func(i int) string {
			return m.describe(held(m.Field(items[i], "key")), depth-1) + "=" + m.describe(held(m.Field(items[i], "value")), depth-1)
		}) + "}"
	case known:
		return "[" + joined(len(items), func(i int) string { return m.describe(held(items[i]), depth-1) }) + "]"
	case extends(class, "java.lang.AbstractStringBuilder") && m.Field(object, "value") != Null:
		return name + "(" + quote(m.chars(m.Field(object, "value"))[:m.Field(object, "count")]) + ")"
	case len(class.Fields) == 1 && class.Fields[0].Name == "value":
		return name + "(" + m.describe(m.Fields(object)[0], depth-1) + ")"
	case name == "CountDownLatch":
		return name + "(" + strconv.Itoa(int(m.Field(object, "count"))) + ")"
	case name == "WatchedEvent":
		return name + "(" + m.describeAll(m.Fields(object)[:3], false, depth) + ")"
	default:
		return name
	}
}

func (m *Machine) ownText(object Value, class, field string) string {
	var units []uint16
	if v := *m.own(object, class, field); v != Null {
		units = m.Text(v)
	}
	return encode(units[:min(len(units), describedLength)])
}

func (m *Machine) describeAll(parts []Variable, named bool, depth int) string {
	return joined(len(parts), func(i int) string {
		if named {
			return parts[i].Name + "=" + m.describe(parts[i], depth-1)
		}
		return m.describe(parts[i], depth-1)
	})
}

// joined stops once it has more than will be shown.
func joined(n int, part func(int) string) (list string) {
	for i := 0; i < n && utf8.RuneCountInString(list) <= describedLength; i++ {
		if i > 0 {
			list += ", "
		}
		list += part(i)
	}
	return list
}
