package compile

import "slices"

// EndsWith reports whether nothing is left to do after a call but to return, with its result if any.
func (c *Code) EndsWith(call int) bool {
	in, next := c.Instructions[call], call+1
	for c.Instructions[next].Op == Jump {
		next = int(c.Instructions[next].C)
	}
	after := c.Instructions[next]
	return (after.Op == ReturnVoid || after.Op == Return && after.A == in.A) &&
		!slices.ContainsFunc(c.Handlers, func(h Handler) bool { return h.From <= call && call < h.To })
}

// noteRecursion takes a method of the learner's that ends by calling itself for a loop, which is how many locks retry.
func (c *compiler) noteRecursion() {
	if c.Function.Library {
		return
	}
	for at, in := range c.Instructions {
		itself := (in.Op == Call || in.Op == CallStatic) && c.Functions[in.C] == c.Function ||
			in.Op == CallVirtual && c.Function.method != nil && c.Selectors[in.C].method.Signature() == c.Function.method.Signature()
		if itself && c.EndsWith(at) {
			c.Recurses, c.Loops = true, slices.Insert(c.Loops, 0, Loop{To: len(c.Instructions), Line: int(c.Lines[at]), Ends: true})
			return
		}
	}
}
