package regex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
)

// escape reads what follows a backslash outside a class.
func (p *parser) escape() fragment {
	switch r := p.readRaw(); r {
	case 'A':
		return p.asserting(lineStart, 0)
	case 'Z':
		return p.asserting(lineEnd, p.flags&^Multiline)
	case 'z':
		return p.asserting(func(m *matcher, at int, _ Flags) bool { return at == m.End }, 0)
	case 'G':
		return p.asserting(func(m *matcher, at int, _ Flags) bool { return at == m.PreviousEnd }, 0)
	case 'b':
		return p.asserting(wordBoundary, p.flags)
	case 'B':
		return p.asserting(func(m *matcher, at int, flags Flags) bool { return !wordBoundary(m, at, flags) }, p.flags)
	case 'R':
		return oneOf([]fragment{single(between('\r', '\r', 0)).then(single(between('\n', '\n', 0))), single(isVerticalSpace)})
	case 'X':
		p.lack(`\X`)
	case 'k':
		if p.read() != '<' {
			p.fail(`\k is not followed by '<' for named capturing group`)
		}
		name := p.groupName()
		if !slices.Contains(p.Names, name) {
			p.fail("named capturing group <" + name + "> does not exist")
		}
		return p.backreference(slices.Index(p.Names, name))
	case '1', '2', '3', '4', '5', '6', '7', '8', '9':
		group := int(r - '0')
		for isDigit(p.peek()) && group*10+int(p.peek()-'0') < len(p.Names) {
			group = group*10 + int(p.read()-'0')
		}
		return p.backreference(group)
	}
	p.at--
	r, class := p.escaped()
	if class == nil {
		class = between(r, r, p.flags)
	}
	return single(class)
}

func (p *parser) backreference(group int) fragment {
	p.backreferences = true
	return fragment{code: []instruction{{op: opBackreference, group: group, flags: p.flags}}, most: unbounded, endless: true}
}

// escaped reads an escape that stands for one character or else for a set.
func (p *parser) escaped() (rune, set) {
	r := p.readRaw()
	if at := strings.IndexRune("tnrfae", r); at >= 0 {
		return rune("\t\n\r\f\a\x1b"[at]), nil
	}
	switch r {
	case 'd', 's', 'w', 'h', 'v', 'p':
		return 0, p.shorthand(r)
	case 'D', 'S', 'W', 'H', 'V', 'P':
		return 0, not(p.shorthand(unicode.ToLower(r)))
	case '0':
		return p.octal(), nil
	case 'x':
		return p.hexadecimal(), nil
	case 'u':
		return p.codeUnits(), nil
	case 'c':
		if p.peekRaw(0) == end {
			p.fail("Illegal control escape sequence")
		}
		return p.readRaw() ^ 64, nil
	case 'N':
		p.lack(`\N`)
	case end:
		p.fail("Unexpected internal error")
	}
	if isLetter(r) || isDigit(r) {
		p.fail("Illegal/unsupported escape sequence")
	}
	return r, nil
}

func (p *parser) octal() (value rune) {
	digits := 0
	for ; digits < 3 && value < 0o40 && p.peek() >= '0' && p.peek() <= '7'; digits++ {
		value = value*8 + p.read() - '0'
	}
	if digits == 0 {
		p.at++
		p.fail("Illegal octal escape sequence")
	}
	return value
}

func (p *parser) hexDigits(count int, complaint string) (value rune) {
	for range count {
		digit := strings.IndexRune("0123456789abcdef", unicode.ToLower(p.read()))
		if digit < 0 {
			p.fail(complaint)
		}
		value = value*16 + rune(digit)
	}
	return value
}

func (p *parser) hexadecimal() rune {
	const illegal = "Illegal hexadecimal escape sequence"
	if !p.accept('{') {
		return p.hexDigits(2, illegal)
	}
	value := p.hexDigits(1, illegal)
	for !p.accept('}') {
		if value = value*16 + p.hexDigits(1, "Unclosed hexadecimal escape sequence"); value > unicode.MaxRune {
			p.fail("Hexadecimal codepoint is too big")
		}
	}
	return value
}

// codeUnits reads the digits of \u, and those of a second \u if the two make one character.
func (p *parser) codeUnits() rune {
	const illegal = "Illegal Unicode escape sequence"
	first := p.hexDigits(4, illegal)
	if after := p.at; utf16.IsSurrogate(first) && p.peekRaw(0) == '\\' && p.peekRaw(1) == 'u' {
		p.at += 2
		if both := utf16.DecodeRune(first, p.hexDigits(4, illegal)); both != unicode.ReplacementChar {
			return both
		}
		p.at = after
	}
	return first
}

func (p *parser) shorthand(letter rune) set {
	switch letter {
	case 'h':
		return func(r rune) bool { return r == '\t' || r == 0x180e || unicode.Is(unicode.Zs, r) }
	case 'v':
		return isVerticalSpace
	case 'd':
		return posix("Digit", p.flags)
	case 's':
		return posix("Space", p.flags)
	case 'w':
		return word(p.flags)
	}
	name := string(p.read())
	if name == "{" {
		length := slices.Index(p.source[p.at:], '}')
		if length < 0 {
			p.at = len(p.source) + 1
			p.fail("Unclosed character family")
		}
		name, p.at = string(p.source[p.at:p.at+length]), p.at+length+1
	}
	found := property(name, p.flags)
	if found == nil && (strings.HasPrefix(name, "I") || strings.HasPrefix(name, "java") || strings.Contains(name, "=")) {
		p.lack(`\p{` + name + "}")
	} else if found == nil {
		p.fail("Unknown character property name {" + name + "}")
	}
	return found
}

// class reads what follows a [.
func (p *parser) class() set {
	p.nest()
	negated := p.peekRaw(0) == '^' && p.accept('^')
	var all []set
	for first := true; first || !p.accept(']'); first = false {
		var members []set
		for (first && members == nil || p.peek() != ']') && !p.acceptIntersection() {
			members = append(members, p.member())
		}
		if members != nil {
			all = append(all, union(members))
		}
	}
	p.depth--
	if all == nil {
		p.fail("Bad class syntax")
	}
	return func(r rune) bool { return slices.ContainsFunc(all, func(s set) bool { return !s(r) }) == negated }
}

func (p *parser) acceptIntersection() bool {
	if p.peek() != '&' || p.peekRaw(1) != '&' {
		return false
	}
	p.at += 2
	return true
}

func (p *parser) member() set {
	if p.accept('[') {
		return p.class()
	}
	low, class := p.classCharacter()
	if class != nil {
		return class
	}
	if p.peek() != '-' || p.peekRaw(1) == '[' || p.peekRaw(1) == ']' {
		return between(low, low, p.flags)
	}
	if p.at++; p.peek() == end {
		p.at++
		p.fail("Illegal character range")
	}
	high, class := p.classCharacter()
	if class != nil || high < low {
		p.fail("Illegal character range")
	}
	return between(low, high, p.flags)
}

func (p *parser) classCharacter() (rune, set) {
	if p.peek() == end {
		p.fail("Unclosed character class")
	}
	if r := p.read(); r != '\\' {
		return r, nil
	}
	if p.peekRaw(0) == end {
		p.at++
		p.fail("Unclosed character class")
	}
	return p.escaped()
}
