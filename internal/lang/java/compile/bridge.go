package compile

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// bridged is what a call of one method runs when it is dispatched to another. A method checks its own arguments against
// those that it overrides. But one that a subclass puts behind a generic interface knows nothing of that interface.
func (p *Program) bridged(called, found *types.Method) *Function {
	if found.Owner.Extends(called.Owner) || slices.EqualFunc(called.Params, found.Params, types.SameErasure) {
		return p.function(found)
	}
	bridge := p.newFunction(p.link(found.Owner), found.Name)
	bridge.Hidden = true
	c := &compiler{Code: &Code{Function: bridge}, program: p}
	c.temporary()
	for _, param := range found.Params {
		if argument := c.temporary(); !types.IsPrimitive(param) {
			c.emit(Cast, argument, 0, c.class(param))
		}
	}
	c.emitRange(nil, Call, 0, 0, index(&c.Functions, p.function(found)))
	c.emit(Return, 0, 0, 0)
	bridge.code.Store(c.Code)
	return bridge
}
