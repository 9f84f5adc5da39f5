package regex

import (
	"slices"
	"strings"
)

// maxDepth bounds the nesting of groups and classes, and so the recursion of the parser and the matcher.
const maxDepth = 200

const end = -1

// A parser panics with an *Error.
type parser struct {
	*Pattern
	source    []rune
	at, depth int
	flags     Flags
}

// Compile reads an expression. The error is an *Error.
func Compile(source []uint16, flags Flags) (pattern *Pattern, err error) {
	defer func() {
		if problem := recover(); problem != nil {
			pattern, err = nil, problem.(*Error)
		}
	}()
	if flags&UnicodeClasses != 0 {
		flags |= UnicodeCase
	}
	p := &parser{Pattern: &Pattern{Names: []string{""}}, source: expandQuotes(source, flags&Literal != 0), flags: flags}
	if flags&CanonicalEquivalence != 0 {
		p.lack("CANON_EQ")
	}
	whole := p.alternatives()
	if p.peek() != end {
		p.fail("Unmatched closing ')'")
	}
	if p.backreferences {
		whole.forget()
	}
	p.code = whole.then(bare(instruction{op: opEnd})).code
	return p.Pattern, nil
}

// expandQuotes replaces \Q…\E with an escape for each character that needs one.
func expandQuotes(source []uint16, literal bool) (plain []rune) {
	quoted, first := literal, false
	for at := 0; at < len(source); {
		r, size := decode(source, at)
		at += size
		next := rune(end)
		if r == '\\' && at < len(source) && !literal {
			next, size = decode(source, at)
		}
		switch {
		case next == 'Q' && !quoted, next == 'E' && quoted:
			quoted, first, at = !quoted, true, at+1
			continue
		case !quoted && next != end:
			plain, at = append(plain, r, next), at+size
		case quoted && first && isDigit(r):
			plain = append(plain, '\\', 'x', '3', r)
		case quoted && r < 128 && !isLetter(r) && !isDigit(r):
			plain = append(plain, '\\', r)
		default:
			plain = append(plain, r)
		}
		first = false
	}
	return plain
}

// fail blames the character that was read last.
func (p *parser) fail(description string) { panic(&Error{Description: description, Index: p.at - 1}) }

func (p *parser) lack(feature string) { panic(&Error{Description: feature, Unsupported: true}) }

func (p *parser) peekRaw(ahead int) rune {
	if p.at+ahead >= len(p.source) {
		return end
	}
	return p.source[p.at+ahead]
}

func (p *parser) readRaw() rune {
	p.at++
	return p.peekRaw(-1)
}

func (p *parser) peek() rune {
	for inComment := false; p.flags&Comments != 0 && p.at < len(p.source); p.at++ {
		r := p.source[p.at]
		if !inComment && r != '#' && !isSpace(r) {
			break
		}
		inComment = r == '#' || inComment && !endsLine(r, p.flags)
	}
	return p.peekRaw(0)
}

func (p *parser) read() rune {
	p.peek()
	return p.readRaw()
}

func (p *parser) accept(r rune) bool {
	if p.peek() != r {
		return false
	}
	p.at++
	return true
}

func (p *parser) nest() {
	if p.depth++; p.depth > maxDepth {
		p.lack("nesting deeper than 200")
	}
}

func (p *parser) newPair() int {
	p.pairs++
	return p.pairs - 1
}

func (p *parser) alternatives() fragment {
	choices := []fragment{{}}
	for r := p.peek(); r != end && r != ')'; r = p.peek() {
		if p.accept('|') {
			choices = append(choices, fragment{})
		} else if atom, repeatable := p.atom(); repeatable {
			choices[len(choices)-1] = choices[len(choices)-1].then(p.quantified(atom))
		}
	}
	return oneOf(choices)
}

// atom reports false for flags such as (?i), which match nothing.
func (p *parser) atom() (fragment, bool) {
	switch r := p.read(); r {
	case '(':
		return p.group()
	case '[':
		return single(p.class()), true
	case '\\':
		return p.escape(), true
	case '.':
		flags := p.flags
		return single(func(r rune) bool { return flags&DotAll != 0 || !endsLine(r, flags) }), true
	case '^':
		return p.asserting(lineStart, p.flags), true
	case '$':
		return p.asserting(lineEnd, p.flags), true
	case '?', '*', '+':
		p.fail("Dangling meta character '" + string(r) + "'")
	case '{':
		p.at--
	default:
		return single(between(r, r, p.flags)), true
	}
	return fragment{}, true
}

func (*parser) asserting(holds assertion, flags Flags) fragment {
	return bare(instruction{op: opAssert, holds: holds, flags: flags})
}

func (p *parser) quantified(atom fragment) fragment {
	least, most := 0, unbounded
	switch {
	case p.accept('?'):
		most = 1
	case p.accept('+'):
		least = 1
	case p.accept('{'):
		least, most = p.counts()
	case !p.accept('*'):
		return atom
	}
	var mode rune
	if r := p.peek(); r == '?' || r == '+' {
		mode = p.read()
	}
	return atom.repeated(least, most, mode, p.newPair())
}

func (p *parser) counts() (least, most int) {
	if !isDigit(p.peekRaw(0)) {
		p.at++
		p.fail("Illegal repetition")
	}
	least = p.count()
	if most = least; p.accept(',') {
		if most = unbounded; p.peek() != '}' {
			most = p.count()
		}
	}
	if p.read() != '}' {
		p.fail("Unclosed counted closure")
	}
	if most < least {
		p.fail("Illegal repetition range")
	}
	return least, most
}

func (p *parser) count() (n int) {
	for isDigit(p.peek()) {
		if n = n*10 + int(p.read()-'0'); n > unbounded {
			p.fail("Illegal repetition range")
		}
	}
	return n
}

func (p *parser) group() (fragment, bool) {
	if !p.accept('?') {
		return p.capture(""), true
	}
	switch r := p.readRaw(); r {
	case '=', '!':
		return p.body(p.flags).enclosed(opAhead, r), true
	case '>':
		return p.body(p.flags).enclosed(opAtomic, 0), true
	case '<':
		if r = p.peek(); r == '=' || r == '!' {
			return p.lookbehind(p.read()), true
		}
		name := p.groupName()
		if slices.Contains(p.Names, name) {
			p.fail("Named capturing group <" + name + "> is already defined")
		}
		return p.capture(name), true
	case '$', '@':
		p.fail("Unknown group type")
	}
	p.at--
	outer := p.flags
	if p.readFlags() == ')' {
		return fragment{}, false
	}
	return p.body(outer), true
}

// readFlags returns the ) or : after them.
func (p *parser) readFlags() rune {
	const letters = "dixm sucU"
	for on := true; ; {
		r := p.read()
		bit := strings.IndexRune(letters, r)
		if r == ')' || r == ':' {
			return r
		}
		if r == '-' && on {
			on = false
			continue
		}
		if bit < 0 || r == ' ' {
			p.fail("Unknown inline modifier")
		}
		flag := Flags(1) << bit
		if flag == UnicodeClasses {
			flag |= UnicodeCase
		}
		if p.flags &^= flag; on {
			p.flags |= flag
		}
	}
}

// body reads up to a group's end, where the outer flags hold again.
func (p *parser) body(outer Flags) fragment {
	p.nest()
	inner := p.alternatives()
	if p.read() != ')' {
		p.fail("Unclosed group")
	}
	p.flags = outer
	p.depth--
	return inner
}

func (p *parser) capture(name string) fragment {
	group, pair := len(p.Names), p.newPair()
	p.Names = append(p.Names, name)
	return bare(instruction{op: opOpen, pair: pair}).then(p.body(p.flags)).then(bare(instruction{op: opClose, pair: pair, group: group}))
}

func (p *parser) lookbehind(mode rune) fragment {
	inner := p.body(p.flags)
	if inner.endless {
		p.at--
		p.fail("Look-behind group does not have an obvious maximum length")
	}
	return inner.enclosed(opBehind, mode)
}

func (p *parser) groupName() string {
	begin := p.at
	if !isLetter(p.read()) {
		p.fail("capturing group name does not start with a Latin letter")
	}
	for isLetter(p.peek()) || isDigit(p.peek()) {
		p.at++
	}
	if p.read() != '>' {
		p.fail("named capturing group is missing trailing '>'")
	}
	return string(p.source[begin : p.at-1])
}
