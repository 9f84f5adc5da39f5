package regex

import "unicode"

// An assertion tests a position and consumes nothing.
type assertion func(m *matcher, at int, flags Flags) bool

func (m *matcher) insideCRLF(at int, flags Flags) bool {
	return flags&UnixLines == 0 && at > 0 && at < m.End && m.Text[at-1] == '\r' && m.Text[at] == '\n'
}

func lineStart(m *matcher, at int, flags Flags) bool {
	if flags&Multiline == 0 {
		return at == m.Begin
	}
	return at < m.End && (at == m.Begin || endsLine(rune(m.Text[at-1]), flags) && !m.insideCRLF(at, flags))
}

func lineEnd(m *matcher, at int, flags Flags) bool {
	if at == m.End {
		return true
	}
	last := at+1 == m.End || at+2 == m.End && m.insideCRLF(at+1, flags)
	return (last || flags&Multiline != 0) && endsLine(rune(m.Text[at]), flags) && !m.insideCRLF(at, flags)
}

// wordBoundary takes any letter or digit for part of a word, as Java 17 does although its \w is ASCII.
func wordBoundary(m *matcher, at int, flags Flags) bool {
	return (at > m.Begin && m.inWord(m.before(at), flags)) != (at < m.End && m.inWord(at, flags))
}

func (m *matcher) inWord(at int, flags Flags) bool {
	r, _ := decode(m.Text, at)
	if flags&UnicodeClasses != 0 {
		return word(flags)(r)
	}
	// An accent belongs to the letter before it.
	for ; r > 127 && at > m.Begin && unicode.Is(unicode.Mn, r); m.steps++ {
		at = m.before(at)
		r, _ = decode(m.Text, at)
	}
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r)
}
