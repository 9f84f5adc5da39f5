package regex

import (
	"errors"
	"unicode"
	"unicode/utf16"
)

// Anchoring says how much of the region a match must cover.
type Anchoring int

// As in Matcher's find, lookingAt and matches.
const (
	Anywhere Anchoring = iota
	Prefix
	Whole
)

// Search is one request for a match.
type Search struct {
	Text []uint16
	// Begin and End bound the region, and nothing outside it is seen.
	Begin, End        int
	From, PreviousEnd int
	Anchoring         Anchoring
	// Spend is told of the steps taken, every so often. It may panic to end the search.
	Spend func(steps int)
}

// ErrTooDeep means that a search had more choices open than memory allows. Java's stack overflows much sooner.
var ErrTooDeep = errors.New("too many choices to go back to")

const maxChoices = 1 << 20

// A choice is where to go back to, at any position from at down to floor. With a negative pc it restores register ^pc to at.
type choice struct{ pc, at, floor int32 }

type matcher struct {
	Search
	code []instruction
	// registers has the bounds of the groups, and from firstPair on the pattern's pairs.
	registers []int
	firstPair int
	choices   []choice
	tried     map[int]bool
	steps     int
	tooDeep   bool
}

// Find returns the start and end of each group, which are -1 for one that took no part, or nil if nothing matches.
func (p *Pattern) Find(search Search) ([]int, error) {
	m := matcher{Search: search, code: p.code, firstPair: 2 * len(p.Names), registers: make([]int, 2*(len(p.Names)+p.pairs))}
	for i := range m.registers {
		m.registers[i] = -1
	}
	m.Text = m.Text[:m.End]
	last, mustEnd := m.From, -1
	switch m.Anchoring {
	case Anywhere:
		last = m.End
	case Whole:
		mustEnd = m.End
	}
	var bounds []int
	for start := m.From; start <= last && bounds == nil && !m.tooDeep; start++ {
		if start > m.From && m.splitsPair(start) {
			continue
		}
		if end := m.run(0, start, mustEnd); end >= 0 {
			m.registers[0], m.registers[1], bounds = start, end, m.registers[:m.firstPair]
		}
	}
	m.Spend(m.steps + len(m.registers))
	if m.tooDeep {
		return nil, ErrTooDeep
	}
	return bounds, nil
}

func decode(text []uint16, at int) (r rune, size int) {
	if r = rune(text[at]); utf16.IsSurrogate(r) && at+1 < len(text) {
		if both := utf16.DecodeRune(r, rune(text[at+1])); both != unicode.ReplacementChar {
			return both, 2
		}
	}
	return r, 1
}

func (m *matcher) splitsPair(at int) bool {
	if at <= m.Begin {
		return false
	}
	_, size := decode(m.Text, at-1)
	return size == 2
}

// before is the position one character back.
func (m *matcher) before(at int) int {
	if m.splitsPair(at - 1) {
		return at - 2
	}
	return at - 1
}

func (m *matcher) remember(pc, at, floor int) {
	m.choices = append(m.choices, choice{int32(pc), int32(at), int32(floor)})
	m.tooDeep = m.tooDeep || len(m.choices) > maxChoices
}

func (m *matcher) store(register, value int) {
	m.remember(^register, m.registers[register], 0)
	m.registers[register] = value
}

// run follows code up to an opEnd, and returns the position there or -1. A match leaves its choices behind.
func (m *matcher) run(pc, at, mustEnd int) int {
	base := len(m.choices)
	for !m.tooDeep {
		if m.steps++; m.steps > 1000 {
			m.Spend(m.steps)
			m.steps = 0
		}
		switch {
		case m.code[pc].op != opEnd:
			pc, at = m.step(pc, at)
		case mustEnd < 0 || at == mustEnd:
			return at
		default:
			at = -1
		}
		if at < 0 {
			if pc, at = m.backtrack(base); at < 0 {
				break
			}
		}
	}
	return -1
}

func (m *matcher) backtrack(base int) (pc, at int) {
	for len(m.choices) > base {
		last := m.choices[len(m.choices)-1]
		m.choices = m.choices[:len(m.choices)-1]
		if last.pc < 0 {
			m.registers[^last.pc] = int(last.at)
			continue
		}
		if last.at > last.floor {
			m.remember(int(last.pc), max(m.before(int(last.at)), int(last.floor)), int(last.floor))
		}
		return int(last.pc), int(last.at)
	}
	return 0, -1
}

// step carries out one instruction. The position that it returns is -1 if that failed.
func (m *matcher) step(pc, at int) (nextPC, nextAt int) {
	in := &m.code[pc]
	pair := m.firstPair + 2*in.pair
	switch in.op {
	case opRun:
		at = m.consume(pc, at)
	case opAssert:
		if !in.holds(m, at, in.flags) {
			at = -1
		}
	case opSplit:
		m.remember(pc+in.target, at, at)
	case opJump:
		return pc + in.target, at
	case opOpen:
		m.store(pair, at)
	case opClose:
		m.store(2*in.group, m.registers[pair])
		m.store(2*in.group+1, at)
	case opBackreference:
		at = m.repeatGroup(in, at)
	case opLoopStart:
		m.store(pair, 0)
		m.store(pair+1, -1)
	case opLoop:
		return m.loop(pc, at, m.registers[pair], m.registers[pair+1]), at
	case opIterate:
		m.store(pair, m.registers[pair]+1)
		m.store(pair+1, at)
	default:
		return pc + in.target, m.enter(pc, at)
	}
	return pc + 1, at
}

func (m *matcher) consume(pc, at int) int {
	in, floor, count := &m.code[pc], at, 0
	for count < in.most && at < m.End {
		r, size := decode(m.Text, at)
		if !in.set(r) {
			break
		}
		if at, count = at+size, count+1; count == in.least {
			floor = at
		}
	}
	if m.steps += count; count < in.least {
		return -1
	}
	if count > in.least && in.mode != '+' {
		m.remember(pc+1, max(m.before(at), floor), floor)
	}
	return at
}

func (m *matcher) loop(pc, at, count, lastStart int) int {
	in := &m.code[pc]
	body, exit := pc+1, pc+in.target
	switch {
	case at == lastStart || count >= in.most:
		return exit
	case count < in.least:
		return body
	case in.mode == '?':
		m.remember(body, at, at)
		return exit
	case in.remembers && len(m.tried) < maxChoices:
		key := at*len(m.code) + pc
		if m.tried[key] {
			return exit
		}
		if m.tried == nil {
			m.tried = map[int]bool{}
		}
		m.tried[key] = true
	}
	m.remember(exit, at, at)
	return body
}

func (m *matcher) repeatGroup(in *instruction, at int) int {
	if 2*in.group >= m.firstPair || m.registers[2*in.group] < 0 {
		return -1
	}
	for _, unit := range m.Text[m.registers[2*in.group]:m.registers[2*in.group+1]] {
		if m.steps++; at == m.End {
			return -1
		}
		a, b := rune(unit), rune(m.Text[at])
		if a != b && (in.flags&CaseInsensitive == 0 || !hasCase(max(a, b), in.flags) || fold(a) != fold(b)) {
			return -1
		}
		at++
	}
	return at
}

// enter runs the body of an atomic group or a lookaround, which keeps its groups but offers no second choice.
func (m *matcher) enter(pc, at int) int {
	in, base, end := &m.code[pc], len(m.choices), -1
	if in.op != opBehind {
		end = m.run(pc+1, at, -1)
	}
	for start, length := at, 0; in.op == opBehind && end < 0 && start >= m.Begin && length <= in.most; start, length = m.before(start), length+1 {
		if m.steps++; length >= in.least {
			end = m.run(pc+1, start, at)
		}
	}
	kept := m.choices[:base]
	for _, c := range m.choices[base:] {
		if c.pc < 0 {
			kept = append(kept, c)
		}
	}
	switch m.choices = kept; {
	case in.op == opAtomic:
		return end
	case end >= 0 == (in.mode == '='):
		return at
	}
	return -1
}
