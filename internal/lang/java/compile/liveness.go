package compile

import "slices"

// mostLiveness bounds the work of finding what is live. In a function that would take more, everything is.
const mostLiveness = 1 << 21

// Live reports whether the value that a register has before an instruction may yet be read.
func (c *Code) Live(at, register int) bool {
	c.liveOnce.Do(c.findLive)
	return c.live == nil || c.row(at)[register/64]>>(register%64)&1 != 0
}

// LiveDuring is Live for an instruction that has read its operands and has yet to give a result or throw.
func (c *Code) LiveDuring(at, register int) bool {
	if register != int(c.Instructions[at].A) && c.Live(at+1, register) {
		return true
	}
	return slices.ContainsFunc(c.Handlers, func(h Handler) bool {
		return h.From <= at && at < h.To && register != h.Register && c.Live(h.Target, register)
	})
}

type registers []uint64

func (r registers) add(i int32)    { r[i/64] |= 1 << (i % 64) }
func (r registers) remove(i int32) { r[i/64] &^= 1 << (i % 64) }

func (r registers) include(other registers) {
	for i, word := range other {
		r[i] |= word
	}
}

func (c *Code) width() int { return c.Registers/64 + 1 }

func (c *Code) row(at int) registers { return c.live[at*c.width():][:c.width()] }

func (c *Code) findLive() {
	if len(c.Instructions)*(c.width()+len(c.Handlers)) > mostLiveness {
		return
	}
	c.live = make([]uint64, (len(c.Instructions)+1)*c.width())
	row, caught := make(registers, c.width()), make(registers, c.width())
	for changed := true; changed; {
		changed = false
		for at, in := range slices.Backward(c.Instructions) {
			clear(row)
			for _, next := range c.successors(at) {
				row.include(c.row(int(next)))
			}
			in.transfer(row)
			for _, h := range c.Handlers {
				if h.From <= at && at < h.To {
					copy(caught, c.row(h.Target))
					caught.remove(int32(h.Register))
					row.include(caught)
				}
			}
			changed = changed || !slices.Equal(row, c.row(at))
			copy(c.row(at), row)
		}
	}
}

// successors lists where an instruction may lead without throwing.
func (c *Code) successors(at int) []int32 {
	switch in := c.Instructions[at]; {
	case in.Op == Return || in.Op == ReturnVoid || in.Op == Throw || in.Op == Fail:
		return nil
	case in.Op == Jump || in.Op == Repeat:
		return []int32{in.C}
	case in.Op == Switch || in.Op == SwitchText:
		return append([]int32{in.C}, c.Switches[in.B].Targets...)
	case IfEqual <= in.Op && in.Op <= IfNotBelow:
		return []int32{int32(at + 1), in.C}
	default:
		return []int32{int32(at + 1)}
	}
}

// transfer turns what is live after the instruction into what is live before. It goes by the groups of the Ops.
func (in Instruction) transfer(live registers) {
	if in.Op < SetElement {
		live.remove(in.A)
	} else if in.Op < Jump {
		live.add(in.A)
	}
	switch {
	case in.Op < Move, SetElement <= in.Op && in.Op <= SetReference:
		live.add(in.B)
		live.add(in.C)
	case in.Op < Number, in.Op == SetField, IfEqual <= in.Op && in.Op <= IfNotLess:
		live.add(in.B)
	}
	for i := range int32(in.Count) {
		live.add(in.B + i)
	}
}
