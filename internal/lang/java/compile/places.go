package compile

import (
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// place is a field or an element whose parts have been evaluated.
type place struct {
	origin   syntax.Node
	get, set Op
	b, c     int32
}

// locate evaluates the parts of a place so that they outlast the evaluation of a value, if there is one.
func (c *compiler) locate(e, value typed.Expr) place {
	switch e := e.(type) {
	case *typed.Field:
		slot := int32(c.program.slot(e.Field))
		if !e.Field.IsStatic() {
			return place{e, GetField, SetField, c.operand(e.X, value), slot}
		}
		c.discard(e.X)
		return place{e, GetStatic, SetStatic, slot, c.class(e.Field.Owner.Raw())}
	case *typed.Index:
		get, set := elementOps(e.Type)
		p := place{e, get, set, c.operand(e.X, e.Index, value), c.operand(e.Index, value)}
		c.mark(e)
		return p
	default:
		c.discard(e) // it is Unsupported, so what follows is never run
		return place{get: Number, set: Number}
	}
}

func elementOps(elem types.Type) (get, set Op) {
	switch basicOf(elem) {
	case types.Boolean, types.Byte:
		return ByteElement, SetByteElement
	case types.Char:
		return CharElement, SetCharElement
	case types.Null:
		return Element, SetReference
	default:
		return Element, SetElement
	}
}

func (c *compiler) load(to register, p place) { c.emitFor(p.origin, p.get, to, p.b, p.c) }

func (c *compiler) store(from register, p place) { c.emitFor(p.origin, p.set, from, p.b, p.c) }

func (c *compiler) assign(to register, e *typed.Assign) {
	if _, isLocal := e.Target.(*typed.Var); isLocal {
		local := c.value(e.Target)
		c.into(local, e.Value)
		c.move(to, local)
		return
	}
	p := c.locate(e.Target, e.Value)
	value := c.value(e.Value)
	c.store(value, p)
	c.move(to, value)
}

func (c *compiler) update(to register, e *typed.Update) {
	defer func(old register) { c.old = old }(c.old)
	c.mark(e)
	var result register
	if _, isLocal := e.Target.(*typed.Var); isLocal {
		if e.Postfix && to != none {
			c.old = c.push(e.Target)
		} else {
			c.old = c.operand(e.Target, e.Value)
		}
		result = c.value(e.Target)
		c.into(result, e.Value)
	} else {
		p := c.locate(e.Target, e.Value)
		c.old = c.temporary()
		c.load(c.old, p)
		result = c.value(e.Value)
		c.store(result, p)
	}
	if e.Postfix {
		result = c.old
	}
	c.move(to, result)
}
