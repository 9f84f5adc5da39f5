package compile

import (
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// IsTransient reports whether serialization leaves it out.
func (f Field) IsTransient() bool { return f.source.Modifiers.Has(syntax.Transient) }

// Erasure names the type of one of the class's fields as Program.Class takes it.
func (c *Class) Erasure(f Field) string {
	c.program.mutex.Lock()
	defer c.program.mutex.Unlock()
	return binaryName(types.Erase(f.source.Type))
}

func binaryName(t types.Type) string {
	switch t := t.(type) {
	case *types.Array:
		return binaryName(t.Elem) + "[]"
	case *types.Named:
		return t.Class.Binary
	}
	return t.String()
}
