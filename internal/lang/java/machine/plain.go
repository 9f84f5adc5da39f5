package machine

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
	"github.com/zkplayground/zkplayground/internal/run"
)

// Follow has a machine that has yet to run keep the newest object of a class alive, for Observe.
func (m *Machine) Follow(class string) { m.followed = m.program.code.Class(class) }

func (m *Machine) follows(object Value) {
	m.Unpin(m.newest)
	m.Pin(object)
	m.newest = object
}

// Observe copies some static fields of a class, and those of the object that is followed, as plain data. A field that is
// null is left out. Whole is false if something was too large, or a collection that cannot be read, such as a view of another.
func (m *Machine) Observe(class string, names []string) (state run.Object, whole bool) {
	owner := m.program.code.Class(class)
	fields := m.Fields(m.newest)
	for i, field := range owner.Statics {
		if owner.ID < len(m.readiness) && m.readiness[owner.ID] != unready && owner.FirstStatic+i < len(m.statics) {
			fields = append(fields, variable(field, m.statics[owner.FirstStatic+i]))
		}
	}
	c := copier{Machine: m, room: mostObserved}
	state = c.object(slices.DeleteFunc(fields, func(v Variable) bool { return !slices.Contains(names, v.Name) }), nil)
	return state, c.room >= 0
}

// MostItems bounds each collection that is observed, and mostObserved all the values together.
const (
	MostItems    = shownElements - 1
	mostObserved = 5000
)

type copier struct {
	*Machine
	room int
}

func (c *copier) object(fields []Variable, within []Value) (object run.Object) {
	for _, field := range fields {
		if value := c.plain(field, within); value != nil {
			object = append(object, run.Member{Name: field.Name, Value: value})
		}
	}
	return object
}

func (c *copier) plain(v Variable, within []Value) any {
	switch c.room--; v.Basic {
	case types.Boolean:
		return v.Value.Bool()
	case types.Char:
		return string(rune(v.Value.Char()))
	case types.Byte, types.Short, types.Int, types.Long:
		return v.Value.Long()
	case types.Float, types.Double:
		return v.Value.Double()
	}
	if !c.holds(v.Value) || c.room < 0 || slices.Contains(within, v.Value) {
		return nil
	}
	return c.reference(v.Value, append(slices.Clip(within), v.Value))
}

func (c *copier) reference(object Value, within []Value) any {
	class := c.classOf(object)
	switch {
	case class == c.program.string:
		return encode(c.Text(object))
	case class.Name == "[B":
		return string(c.bytes(object))
	case extends(class, "java.lang.Enum"):
		return c.ownText(object, "java.lang.Enum", "name")
	case class.Elem != nil:
		return run.List(c.all(c.Fields(object), within))
	case !class.IsLibrary() && class.Source.Kind == syntax.Record:
		return run.Tuple(c.all(c.Fields(object), within))
	case !class.IsLibrary():
		return c.object(slices.DeleteFunc(c.Fields(object), func(v Variable) bool { return v.library }), within)
	}
	items, isMap, known := c.items(object, 6)
	if !known && len(class.Fields) == 1 && class.Fields[0].Name == "value" { // a box or an atomic
		return c.plain(c.Fields(object)[0], within)
	} else if !known {
		if c.Is(object, "java.util.Collection") || c.Is(object, "java.util.Map") {
			c.room = -1
		}
		return simpleName(class)
	}
	var first, second []Variable
	for _, item := range items {
		if isMap {
			first, second = append(first, held(c.Field(item, "key"))), append(second, held(c.Field(item, "value")))
		} else {
			first = append(first, held(item))
		}
	}
	if !isMap {
		return run.List(c.all(first, within))
	}
	entries, values := run.Map{}, c.all(second, within)
	for i, key := range c.all(first, within) {
		entries = append(entries, key, values[i])
	}
	return entries
}

func (c *copier) all(items []Variable, within []Value) []any {
	if len(items) > MostItems {
		c.room = -1
	}
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = c.plain(item, within)
	}
	return values
}
