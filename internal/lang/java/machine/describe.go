package machine

import (
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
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
	case m.Is(object, "java.lang.Enum"):
		return m.ownText(object, "java.lang.Enum", "name")
	case m.Is(object, threadClass):
		return name + "(" + m.ownText(object, threadClass, "name") + ")"
	case m.Is(object, throwableClass):
		return name + "(" + m.ownText(object, throwableClass, "detailMessage") + ")"
	case class.Name == "java.lang.Class":
		return simpleName(m.mirrored(object)) + ".class"
	case class.IsLibrary() && len(class.Fields) == 1 && class.Fields[0].Name == "value":
		return m.describe(m.Fields(object)[0], depth-1)
	case depth <= 0:
		return name
	case class.Elem != nil:
		return "[" + m.describeAll(m.Fields(object), false, depth) + "]"
	case class.IsLibrary() || len(m.Fields(object)) == 0:
		return name
	default:
		return name + "{" + m.describeAll(m.Fields(object), true, depth) + "}"
	}
}

func (m *Machine) ownText(object Value, class, field string) string {
	units := []uint16(nil)
	if v := *m.own(object, class, field); v != Null {
		units = m.Text(v)
	}
	return encode(units[:min(len(units), describedLength)])
}

func (m *Machine) describeAll(parts []Variable, named bool, depth int) string {
	var b strings.Builder
	for i, part := range parts {
		if b.Len() > 4*describedLength {
			break
		}
		if i > 0 {
			b.WriteString(", ")
		}
		if named {
			b.WriteString(part.Name + "=")
		}
		b.WriteString(m.describe(part, depth-1))
	}
	return b.String()
}
