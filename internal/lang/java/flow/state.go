package flow

import "slices"

// bits is a set of small numbers. It never changes, so states share it.
type bits []uint64

func (b bits) has(bit int) bool { return bit/64 < len(b) && b[bit/64]&(1<<(bit%64)) != 0 }

func (b bits) with(bit int) bits {
	if b.has(bit) {
		return b
	}
	grown := make(bits, max(len(b), bit/64+1))
	copy(grown, b)
	grown[bit/64] |= 1 << (bit % 64)
	return grown
}

func (b bits) without(bit int) bits {
	if !b.has(bit) {
		return b
	}
	b = slices.Clone(b)
	b[bit/64] &^= 1 << (bit % 64)
	return b
}

func (b bits) union(other bits) bits {
	if len(b) < len(other) {
		b, other = other, b
	}
	if len(other) == 0 || &b[0] == &other[0] {
		return b
	}
	b = slices.Clone(b)
	for i, word := range other {
		b[i] |= word
	}
	return b
}

func (b bits) intersection(other bits) bits {
	b = slices.Clone(b[:min(len(b), len(other))])
	for i := range b {
		b[i] &= other[i]
	}
	return b
}

// state says which blank variables are unassigned on some path to a place, and which are assigned on some path.
// The zero state is that of a place which no path reaches.
type state struct{ unassigned, assigned bits }

func (s state) or(other state) state {
	return state{s.unassigned.union(other.unassigned), s.assigned.union(other.assigned)}
}

// through is the state after a finally block, given the one that the block ends with when it is entered from anywhere.
func (s state) through(finally state) state {
	return state{s.unassigned.intersection(finally.unassigned), s.assigned.union(finally.assigned)}
}
