package machine

import "github.com/zkplayground/zkplayground/internal/base/digest"

// probe is a look at whether a thread's loop changes nothing. A look costs two digests, so they come ever more
// seldom, and a digest is taken only at a loop whose own variables have come round to the same values.
type probe struct {
	next   int // the thread's work at which the next look begins
	passes int // of any loop, in this look
	// The outermost loop that has been seen, with its variables.
	depth     int
	pc        int32
	variables uint64
	// The machine when they last came round.
	seen    bool
	sum     digest.Sum
	effects int
}

const (
	firstProbe = stopCost + 200
	longestGap = 1_000_000
	mostPasses = 300
)

// spins is asked at the top of one of the learner's loops.
func (m *Machine) spins(t *thread) bool {
	p := &t.probe
	if t.work < max(p.next, firstProbe) {
		p.next = max(p.next, firstProbe)
		return false
	}
	f := &t.frames[len(t.frames)-1]
	depth, variables := len(t.frames), m.variables(t, f)
	switch p.passes++; {
	case p.passes > mostPasses || m.size > firstDue+t.work:
	case p.depth == 0 || depth < p.depth || depth == p.depth && f.pc < p.pc:
		p.depth, p.pc, p.variables, p.seen = depth, f.pc, variables, false
		return false
	case depth != p.depth || f.pc != p.pc || variables != p.variables:
		return false
	case !p.seen:
		p.seen, p.sum, p.effects = true, m.Digest(), m.effects
		return false
	case p.effects == m.effects && p.sum == m.Digest():
		return true
	}
	*p = probe{next: t.work + min(3*t.work, longestGap+m.size)}
	return false
}

// variables mixes a frame's live numbers. A reference may differ and yet lead to an equal object.
func (m *Machine) variables(t *thread, f *frame) (mixed uint64) {
	m.fuel -= f.code.Registers
	for i, v := range t.stack[f.base:][:f.code.Registers] {
		if f.code.Live(int(f.pc), i) && !m.holds(v) {
			mixed = (mixed + uint64(v)) * 0x9e3779b97f4a7c15
		}
	}
	return mixed
}
