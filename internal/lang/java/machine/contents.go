package machine

import (
	"slices"
	"strconv"

	"github.com/zkplayground/zkplayground/internal/lang/java/compile"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// shape says where one of the library's collections keeps its elements or entries.
type shape struct {
	form  form
	field string
	size  string // for a row, the field that counts its elements, unless it is full
}

type form uint8

const (
	view   form = iota + 1 // of another collection
	keys                   // of a map
	row                    // an array, which begins at the field head if there is one
	copies                 // of one element, if any
	ring                   // of nodes, closed by an empty one
	bins                   // an array of chains of entries
	chain                  // of entries
	tree
)

func shapeOf(class *compile.Class) shape {
	switch class.Name {
	case "java.util.ArrayList":
		return shape{row, "elementData", "size"}
	case "java.util.Vector":
		return shape{row, "elementData", "elementCount"}
	case "java.util.ArrayDeque":
		return shape{row, "ring", "size"}
	case "java.util.PriorityQueue":
		return shape{row, "heap", "size"}
	case "java.util.Arrays$ArrayList":
		return shape{form: row, field: "a"}
	case "java.util.ImmutableCollections$ListN":
		return shape{form: row, field: "elements"}
	case "java.util.Collections$CopiesList":
		return shape{form: copies, field: "element"}
	case "java.util.Collections$EmptyList":
		return shape{form: copies}
	case "java.util.Collections$EmptyMap":
		return shape{form: chain}
	case "java.util.Collections$SingletonSet":
		return shape{form: view, field: "elements"}
	case "java.util.concurrent.CopyOnWriteArraySet":
		return shape{form: view, field: "list"}
	case "java.util.concurrent.ConcurrentLinkedQueue":
		return shape{form: view, field: "deque"}
	case "java.util.concurrent.ConcurrentSkipListMap":
		return shape{form: view, field: "tree"}
	case "java.util.LinkedList", "java.util.concurrent.ConcurrentLinkedDeque":
		return shape{form: ring, field: "end"}
	case "java.util.concurrent.LinkedBlocking":
		return shape{form: ring, field: "ends"}
	case "java.util.HashMap", "java.util.concurrent.ConcurrentHashMap":
		return shape{form: bins, field: "table"}
	case "java.util.LinkedHashMap":
		return shape{form: chain, field: "head"}
	case "java.util.TreeMap":
		return shape{form: tree, field: "tree"}
	case "java.util.HashSet", "java.util.Collections$SetFromMap", "playground.internal.NavigableKeys", "java.util.concurrent.ConcurrentHashMap$KeySetView":
		return shape{form: keys, field: "map"}
	case "java.util.concurrent.CopyOnWriteArrayList":
		return shape{form: view, field: "current"}
	case "java.util.UnmodifiableViews$UnmodifiableCollection", "java.util.SynchronizedViews$SynchronizedCollection":
		return shape{form: view, field: "c"}
	case "java.util.UnmodifiableViews$UnmodifiableMap", "java.util.SynchronizedViews$SynchronizedMap":
		return shape{form: view, field: "m"}
	}
	if class.Super == nil || !class.IsLibrary() {
		return shape{}
	}
	return shapeOf(class.Super)
}

// Contents lists the first hundred elements of one of the library's usual collections, or a map's values by their keys.
func (m *Machine) Contents(object Value) (parts []Variable) {
	items, isMap, _ := m.items(object, 4)
	for i, item := range items {
		name := strconv.Itoa(i)
		if isMap {
			name, item = m.Describe(held(m.Field(item, "key"))), m.Field(item, "value")
		}
		part := held(item)
		part.Name = "[" + name + "]"
		parts = append(parts, part)
	}
	return parts
}

func held(v Value) Variable { return Variable{Type: "Object", Value: v, Basic: types.Null} }

// items are elements, or entries if it is a map. A collection that is still being made has none.
func (m *Machine) items(object Value, depth int) (items []Value, isMap, known bool) {
	if !m.holds(object) || depth == 0 {
		return nil, false, false
	}
	s := shapeOf(m.classOf(object))
	if s.field == "" {
		return nil, s.form >= bins, s.form != 0
	}
	store := m.Field(object, s.field)
	switch {
	case s.form == copies:
		items = slices.Repeat([]Value{store}, min(int(m.Field(object, "count")), shownElements))
	case store == Null:
	case s.form == view:
		return m.items(store, depth-1)
	case s.form == keys:
		items, _, known = m.items(store, depth-1)
		for i, entry := range items {
			items[i] = m.Field(entry, "key")
		}
		return items, false, known
	case s.form == row:
		items = m.row(object, store, s.size)
	case s.form == ring:
		items = m.follow(nil, m.Field(store, "next"), "next", store)
		for i, node := range items {
			items[i] = m.Field(node, "item")
		}
	case s.form == bins:
		for _, first := range m.fields(store) {
			items = m.follow(items, first, "next", Null)
		}
	case s.form == chain:
		items = m.follow(nil, store, "after", Null)
	default:
		items = m.inOrder(nil, m.Field(store, "root"))
	}
	return items, s.form >= bins, true
}

func (m *Machine) row(object, array Value, sizeField string) (items []Value) {
	size, head := m.Len(array), 0
	if sizeField != "" {
		size = min(size, int(m.Field(object, sizeField)))
	}
	if m.classOf(object).Slot("head") >= 0 {
		head = int(m.Field(object, "head"))
	}
	for i := range min(size, shownElements) {
		items = append(items, m.Element(array, (head+i)%m.Len(array)))
	}
	return items
}

func (m *Machine) follow(nodes []Value, node Value, link string, end Value) []Value {
	for ; node != end && node != Null && len(nodes) < shownElements; node = m.Field(node, link) {
		nodes = append(nodes, node)
	}
	return nodes
}

func (m *Machine) inOrder(nodes []Value, node Value) []Value {
	if node == Null || len(nodes) >= shownElements {
		return nodes
	}
	if nodes = m.inOrder(nodes, m.Field(node, "left")); len(nodes) < shownElements {
		nodes = append(nodes, node)
	}
	return m.inOrder(nodes, m.Field(node, "right"))
}
