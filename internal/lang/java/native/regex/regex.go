// Package regex is java.util.regex over UTF-16: a backtracking matcher, since Java has lookaround and backreferences,
// which reports its work so that a caller can stop a pattern that runs away.
package regex

// Flags have the values of Pattern's constants.
type Flags int

// The flags.
const (
	UnixLines Flags = 1 << iota
	CaseInsensitive
	Comments
	Multiline
	Literal
	DotAll
	UnicodeCase
	CanonicalEquivalence
	UnicodeClasses
)

// Error is a PatternSyntaxException in Java's words or, if Unsupported, a feature that only Java has.
type Error struct {
	Description string
	Index       int
	Unsupported bool
}

func (e *Error) Error() string { return e.Description }

// Pattern is a compiled expression. It never changes.
type Pattern struct {
	// Names has an entry for each group, which is empty unless it is named. The whole match is the first.
	Names []string

	code []instruction
	// pairs counts the pairs of registers that hold where a group was opened, or a loop's count and last start.
	pairs          int
	backreferences bool
}

type operation uint8

const (
	opRun    operation = iota // between least and most characters of a set
	opAssert                  // a test of the position
	opSplit                   // goes on, or else to the target
	opJump
	opOpen
	opClose
	opBackreference
	opLoopStart
	opLoop // chooses between the next instruction and the target
	opIterate
	opAtomic // these three have a body that ends in opEnd, and go on at the target
	opAhead
	opBehind
	opEnd
)

type instruction struct {
	op operation
	// target is relative, so that code can be moved.
	target      int
	least, most int
	pair, group int
	// mode is a quantifier's ? or +, or a lookaround's = or !.
	mode  rune
	flags Flags
	set   set
	holds assertion
	// remembers marks a loop whose future depends on nothing but the position, so that one failure there is enough.
	remembers bool
}

const unbounded = 1<<31 - 1

// fragment is code with the least and the most characters that it matches.
type fragment struct {
	code        []instruction
	least, most int
	// endless is set by an unbounded repetition of a group, which Java refuses to look behind for.
	endless bool
}

func single(s set) fragment {
	return fragment{code: []instruction{{op: opRun, set: s, least: 1, most: 1}}, least: 1, most: 1}
}

func bare(i instruction) fragment { return fragment{code: []instruction{i}} }

func (f fragment) then(next fragment) fragment {
	return fragment{append(f.code, next.code...), min(f.least+next.least, unbounded), min(f.most+next.most, unbounded), f.endless || next.endless}
}

// oneOf tries each choice in turn.
func oneOf(choices []fragment) fragment {
	all, remaining := fragment{least: unbounded}, -2
	for _, choice := range choices {
		remaining += len(choice.code) + 2
	}
	for i, choice := range choices {
		if i < len(choices)-1 {
			remaining -= len(choice.code) + 2
			choice = bare(instruction{op: opSplit, target: len(choice.code) + 2}).then(choice).then(bare(instruction{op: opJump, target: remaining + 1}))
		}
		all = fragment{append(all.code, choice.code...), min(all.least, choice.least), max(all.most, choice.most), all.endless || choice.endless}
	}
	return all
}

func (f fragment) forget() {
	for i := range f.code {
		f.code[i].remembers = false
	}
}

// enclosed makes f the body of an atomic group or a lookaround.
func (f fragment) enclosed(op operation, mode rune) fragment {
	f.forget()
	whole := bare(instruction{op: op, mode: mode, target: len(f.code) + 2, least: f.least, most: f.most}).then(f).then(bare(instruction{op: opEnd}))
	if op != opAtomic {
		return fragment{code: whole.code}
	}
	return whole
}

func (f fragment) repeated(least, most int, mode rune, pair int) fragment {
	whole := fragment{least: min(f.least*least, unbounded), most: min(f.most*most, unbounded), endless: f.endless}
	if len(f.code) == 1 && f.code[0].op == opRun && f.least == 1 && f.most == 1 && mode != '?' {
		whole.code = []instruction{{op: opRun, set: f.code[0].set, least: least, most: most, mode: mode}}
		return whole
	}
	if mode == '+' {
		return f.enclosed(opAtomic, 0).repeated(least, most, 0, pair).enclosed(opAtomic, 0)
	}
	if most > 1 {
		f.forget()
	}
	whole.endless = f.endless || most == unbounded && len(f.code) > 1
	whole.code = append([]instruction{
		{op: opLoopStart, pair: pair},
		{op: opLoop, pair: pair, least: least, most: most, mode: mode, target: len(f.code) + 3, remembers: most == unbounded && mode != '?'},
		{op: opIterate, pair: pair},
	}, f.code...)
	whole.code = append(whole.code, instruction{op: opJump, target: -len(f.code) - 2})
	return whole
}
