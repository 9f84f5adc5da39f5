package machine

import "github.com/zkplayground/zkplayground/internal/lang/java/compile"

// Mirrored is the class that a Class object stands for.
func (m *Machine) Mirrored(mirror Value) *compile.Class { return m.mirrored(mirror) }

// Mirror is the Class object of a type such as "int", "java.lang.String" or "byte[]", or Null if there is none.
func (m *Machine) Mirror(name string) Value { return m.mirror(m.program.code.Class(name)) }

// Slot is the place of one of the Fields of an object's class, until the next object is made.
// Only an object that no other thread has may be written through it.
func (m *Machine) Slot(object Value, i int) *Value {
	m.useSlot(object, i, false)
	return &m.fields(object)[i]
}
