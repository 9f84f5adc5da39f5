package machine

import (
	"fmt"
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/compile"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

func objectNatives() Natives {
	natives := Natives{
		"java.lang.Object.getClass()":  func(c *Call) Value { return c.mirror(c.classOf(c.Args[0])) },
		"java.lang.Object.hashCode()":  identityHash,
		"java.lang.Object.clone()":     cloneObject,
		"java.lang.Object.notify()":    func(c *Call) Value { return c.notify(false) },
		"java.lang.Object.notifyAll()": func(c *Call) Value { return c.notify(true) },

		"java.lang.String.length()":       func(c *Call) Value { return Value(c.Len(c.Args[0])) },
		"java.lang.String.charAt(int)":    charAt,
		"java.lang.String.intern()":       func(c *Call) Value { return c.intern(c.Args[0]) },
		"java.lang.String.equals(Object)": stringsEqual,
		"java.lang.String.hashCode()":     stringHash,

		"java.lang.Throwable.capture()":        func(c *Call) Value { return c.capture(c.running, c.classOf(c.Args[0])) },
		"java.lang.Throwable.elements(long[])": func(c *Call) Value { return c.elements(c.Args[0]) },

		"java.lang.System.identityHashCode(Object)":             identityHash,
		"java.lang.System.arraycopy(Object,int,Object,int,int)": copyArray,

		"java.lang.reflect.Array.newInstance(Class,int)": newArray,
		"java.lang.reflect.Array.getLength(Object)": func(c *Call) Value {
			if c.present(c.Args[0]); c.classOf(c.Args[0]).Elem == nil {
				c.Throw(illegalArgument, "Argument is not an array")
			}
			return Value(c.Len(c.Args[0]))
		},
		"java.lang.reflect.Array.boxed(Object,int)": func(c *Call) Value {
			return c.Box(c.classOf(c.Args[0]).Elem.Basic, c.Element(c.Args[0], int(c.Args[1])))
		},
	}
	for basic := types.Byte; basic <= types.Double; basic++ {
		natives[boxClasses[basic]+".valueOf("+basic.String()+")"] = func(c *Call) Value { return c.Box(basic, c.Args[0]) }
	}
	return natives
}

// identityHash depends on the thread and on how many it has asked for, but not on what the other threads have done.
func identityHash(c *Call) Value {
	if c.Args[0] == Null {
		return 0
	}
	o := c.header(c.Args[0])
	if o.hash == 0 {
		c.running.hashes++
		mixed := (uint64(c.Thread)<<32 + uint64(c.running.hashes)) * 0x9e3779b97f4a7c15
		o.hash = uint32((mixed^mixed>>29)*0xbf58476d1ce4e5b9>>33) | 1<<28
	}
	return Value(o.hash)
}

func cloneObject(c *Call) Value {
	original := c.Args[0]
	if !c.Is(original, "java.lang.Cloneable") {
		c.Throw("java.lang.CloneNotSupportedException", c.ClassName(original))
	}
	for slot := range max(1, len(c.classOf(original).Fields)) {
		c.useSlot(original, slot, false)
	}
	o := c.header(original)
	copied := c.allocate(c.classOf(original), header{layout: o.layout, length: o.length})
	copy(c.fields(copied), c.fields(original))
	return copied
}

func badIndex(i int32) exception {
	return exception{"java.lang.StringIndexOutOfBoundsException", fmt.Sprint("String index out of range: ", i)}
}

func charAt(c *Call) Value {
	units, i := c.Text(c.Args[0]), c.Args[1].Int()
	if i < 0 || int(i) >= len(units) {
		panic(badIndex(i))
	}
	return Char(units[i])
}

func stringsEqual(c *Call) Value {
	a, b := c.Args[0], c.Args[1]
	if a == b || b == Null || c.header(b).layout != textLayout || c.Len(a) != c.Len(b) {
		return Bool(a == b)
	}
	c.fuel -= c.Len(a) / 8
	return Bool(slices.Equal(c.Text(a), c.Text(b)))
}

func stringHash(c *Call) Value {
	var hash int32
	for _, unit := range c.Text(c.Args[0]) {
		hash = 31*hash + int32(unit)
	}
	c.fuel -= c.Len(c.Args[0]) / 4
	return Int(hash)
}

func newArray(c *Call) Value {
	elem, length := c.mirrored(c.Args[0]), c.Args[1].Int()
	switch {
	case length < 0:
		c.Throw(negativeSize, fmt.Sprint(length))
	case elem.Basic == types.Void:
		c.Throw(illegalArgument, "")
	}
	return c.array(elem.Array(), int(length))
}

func copyArray(c *Call) Value {
	from, to := c.Args[0], c.Args[2]
	source, target, n := int(c.Args[1].Int()), int(c.Args[3].Int()), int(c.Args[4].Int())
	c.present(from)
	c.present(to)
	fromElem, toElem := c.classOf(from).Elem, c.classOf(to).Elem
	if fromElem == nil || toElem == nil || fromElem.Basic != toElem.Basic ||
		min(source, target, n) < 0 || source+n > c.Len(from) || target+n > c.Len(to) {
		panic(c.badCopy(source, target, n))
	}
	c.fuel -= n / 8
	c.useSlot(from, 0, false)
	c.useSlot(to, 0, n > 0)
	switch c.header(from).layout {
	case byteLayout:
		copy(c.bytes(to)[target:], c.bytes(from)[source:][:n])
	case charLayout:
		copy(c.chars(to)[target:], c.chars(from)[source:][:n])
	default:
		values, fit := c.fields(from)[source:][:n], n
		if c.tracks() && c.header(to).shared {
			c.share(values...)
		}
		if !fromElem.Is(toElem) {
			c.fuel -= n
			if i := slices.IndexFunc(values, func(v Value) bool { return v != Null && !c.classOf(v).Is(toElem) }); i >= 0 {
				fit = i
			}
		}
		if copy(c.fields(to)[target:], values[:fit]); fit < n {
			c.Throw(arrayStore, badElement(fromElem, toElem))
		}
	}
	return Null
}

func badElement(from, to *compile.Class) string {
	if !to.Is(from) {
		return fmt.Sprintf("arraycopy: type mismatch: can not copy %s[] into %s[]", from.Name, to.Name)
	}
	return fmt.Sprintf("arraycopy: element type mismatch: can not cast one of the elements of %s[] to the type of the destination array, %s", from.Name, to.Name)
}

func (c *Call) badCopy(source, target, n int) exception {
	from, to := c.Args[0], c.Args[2]
	kind := func(array Value) string {
		if elem := c.classOf(array).Elem; elem.Basic != types.Null {
			return elem.Name
		}
		return "object array"
	}
	outside := func(what string, i int, array Value) exception {
		return exception{indexOutOfBounds, fmt.Sprintf("arraycopy: %s index %d out of bounds for %s[%d]", what, i, kind(array), c.Len(array))}
	}
	switch {
	case c.classOf(from).Elem == nil:
		return exception{arrayStore, "arraycopy: source type " + c.ClassName(from) + " is not an array"}
	case c.classOf(to).Elem == nil:
		return exception{arrayStore, "arraycopy: destination type " + c.ClassName(to) + " is not an array"}
	case kind(from) != kind(to):
		return exception{arrayStore, "arraycopy: type mismatch: can not copy " + kind(from) + "[] into " + kind(to) + "[]"}
	case source < 0:
		return outside("source", source, from)
	case target < 0:
		return outside("destination", target, to)
	case n < 0:
		return exception{indexOutOfBounds, fmt.Sprintf("arraycopy: length %d is negative", n)}
	case source+n > c.Len(from):
		return outside("last source", source+n, from)
	default:
		return outside("last destination", target+n, to)
	}
}
