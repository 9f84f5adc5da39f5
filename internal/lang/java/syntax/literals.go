package syntax

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// negatedOnly is the value of 2147483648 or 9223372036854775808L, which may stand only after a minus.
type negatedOnly struct {
	digits  string
	negated any
}

func isHexDigit(ch rune) bool { return isDigit(ch) || 'a' <= ch|0x20 && ch|0x20 <= 'f' }

// takeLetter takes a lower-case letter in either case.
func (s *scanner) takeLetter(letter rune) bool { return s.take(letter) || s.take(letter-'a'+'A') }

// digits reads a run of them, and drops the underscores between.
func (s *scanner) digits(t *token, hex bool) string {
	var run []byte
	var underscore Pos
	for ; s.ch == '_' || isDigit(s.ch) || hex && isHexDigit(s.ch); s.advance() {
		if s.ch != '_' {
			run, underscore = append(run, byte(s.ch)), Pos{}
		} else if underscore = s.pos; len(run) == 0 {
			break
		}
	}
	if underscore.Line != 0 {
		t.refuse(underscore, text.M("javac.syntax.underscore"))
	}
	return string(run)
}

func (s *scanner) number(t *token) {
	t.kind = literal
	base := 10
	if letter := s.peek() | 0x20; s.ch == '0' && (letter == 'x' || letter == 'b') {
		if base = 2; letter == 'x' {
			base = 16
		}
		s.advance()
		s.advance()
	}
	digits := s.digits(t, base == 16)
	switch letter := s.ch | 0x20; {
	case base == 10 && (s.ch == '.' || letter == 'e' || letter == 'f' || letter == 'd'):
		s.fraction(t, digits, false)
	case base == 16 && (s.ch == '.' || letter == 'p'):
		s.fraction(t, "0x"+digits, true)
	case digits == "":
		t.refuse(t.pos, text.M("javac.syntax.number"))
	case base == 10 && digits[0] == '0':
		t.integer(digits, 8, s.takeLetter('l'))
	default:
		t.integer(digits, base, s.takeLetter('l'))
	}
}

func (t *token) integer(digits string, base int, long bool) {
	bits, least := 32, any(int32(math.MinInt32))
	if long {
		bits, least = 64, int64(math.MinInt64)
	}
	value, err := strconv.ParseUint(digits, base, bits)
	switch limit := uint64(1) << (bits - 1); {
	case t.kind == malformed:
	case err != nil || base == 10 && value > limit:
		t.refuse(t.pos, tooLarge(digits))
	case base == 10 && value == limit:
		t.value = negatedOnly{digits, least}
	case long:
		t.value = int64(value)
	default:
		t.value = int32(value)
	}
}

func tooLarge(digits string) error {
	return text.M("javac.syntax.large-integer", "digits", text.Shorten(digits, 30))
}

// fraction reads the rest of a floating-point number.
func (s *scanner) fraction(t *token, mantissa string, hex bool) {
	if s.take('.') {
		mantissa += "." + s.digits(t, hex)
	}
	letter, exponent := 'e', ""
	if hex {
		letter = 'p'
	}
	if s.takeLetter(letter) {
		exponent = string(letter)
		if sign := s.ch; s.take('+') || s.take('-') {
			exponent += string(sign)
		}
		exponent += s.digits(t, false)
	}
	bits := 64
	if !s.takeLetter('d') && s.takeLetter('f') {
		bits = 32
	}
	value, err := strconv.ParseFloat(mantissa+exponent, bits)
	switch {
	case t.kind == malformed:
	case math.IsInf(value, 0):
		t.refuse(t.pos, text.M("javac.syntax.large-float"))
	case err != nil:
		t.refuse(t.pos, text.M("javac.syntax.number"))
	case value == 0 && strings.Trim(mantissa, "0x.") != "":
		t.refuse(t.pos, text.M("javac.syntax.small-float"))
	case bits == 32:
		t.value = float32(value)
	default:
		t.value = value
	}
}

func (t Text) with(ch rune) Text {
	if ch <= math.MaxUint16 { // which may be half of a pair
		return append(t, uint16(ch))
	}
	return utf16.AppendRune(t, ch)
}

// character reads one of a literal, which may be an escape.
func (s *scanner) character(t *token) rune {
	ch := s.ch
	s.advance()
	if ch != '\\' {
		return ch
	}
	if i := strings.IndexRune(`btnfrs"'\`, s.ch); i >= 0 {
		s.advance()
		return rune("\b\t\n\f\r \"'\\"[i])
	}
	var octal rune
	count := 0
	for ; count < 3 && '0' <= s.ch && s.ch <= '7' && octal < 0o40; count++ {
		octal = octal*8 + s.ch - '0'
		s.advance()
	}
	if count == 0 {
		t.refuse(s.pos, text.M("javac.syntax.escape"))
	}
	return octal
}

func (s *scanner) charLiteral(t *token) {
	s.advance()
	switch {
	case s.take('\''):
		t.refuse(t.pos, text.M("javac.syntax.empty-char"))
	case s.atLineEnd():
		t.refuse(t.pos, text.M("javac.syntax.unclosed-char"))
	default:
		ch := s.character(t)
		if !s.take('\'') || ch > math.MaxUint16 {
			t.refuse(t.pos, text.M("javac.syntax.unclosed-char"))
		} else if t.kind != malformed {
			t.kind, t.value = literal, uint16(ch)
		}
	}
}

func (s *scanner) stringLiteral(t *token) {
	s.advance()
	if s.ch == '"' && s.peek() == '"' {
		s.advance()
		s.advance()
		s.textBlock(t)
		return
	}
	value := make(Text, 0, 16)
	for !s.atLineEnd() && s.ch != '"' {
		value = value.with(s.character(t))
	}
	switch closed := s.take('"'); {
	case !closed && slices.Contains(value, '”'):
		t.refuse(t.pos, text.M("javac.syntax.unclosed-curly"))
	case !closed:
		t.refuse(t.pos, text.M("javac.syntax.unclosed-string"))
	case t.kind != malformed:
		t.kind, t.value = literal, value
	}
}

// blockLine is a line of a text block. Spaces that were written as escapes are part of its content.
type blockLine struct {
	units      Text
	start, end int  // of its content, which a blank line lacks
	joined     bool // it ends with a backslash
}

func (l *blockLine) blank() bool { return l.end == 0 && !l.joined }

func (s *scanner) takeLineEnd() bool {
	carriageReturn := s.take('\r')
	return s.take('\n') || carriageReturn
}

func (s *scanner) textBlock(t *token) {
	for isSpace(s.ch) && !s.atLineEnd() {
		s.advance()
	}
	if !s.takeLineEnd() {
		t.refuse(s.pos, text.M("javac.syntax.text-block-start"))
		return
	}
	var lines []blockLine
	for closed := false; !closed; closed = !s.takeLineEnd() {
		lines = append(lines, s.blockLine(t))
	}
	if !s.take('"') {
		t.refuse(t.pos, text.M("javac.syntax.unclosed-text-block"))
	}
	s.advance()
	s.advance()
	if t.kind != malformed {
		t.kind, t.value = literal, stripIndent(lines)
	}
}

func (s *scanner) atTextBlockEnd() bool {
	if s.ch != '"' {
		return false
	}
	ahead := *s
	ahead.advance()
	return ahead.ch == '"' && ahead.peek() == '"'
}

func (s *scanner) blockLine(t *token) (line blockLine) {
	for !s.atLineEnd() && !s.atTextBlockEnd() {
		if next := s.peek(); s.ch == '\\' && (next == '\n' || next == '\r') {
			s.advance()
			line.joined, line.end = true, len(line.units)
			break
		}
		// A no-break space is content, as in Java, except in the margin, where a web page has put it.
		space := unicode.IsSpace(s.ch) && (line.blank() || s.ch != '\u00a0' && s.ch != '\u2007' && s.ch != '\u202f')
		ch := s.character(t)
		if space && ch == '\u00a0' {
			ch = ' '
		}
		if line.units = line.units.with(ch); !space {
			line.end = len(line.units)
		} else if line.blank() {
			line.start++
		}
	}
	return line
}

func stripIndent(lines []blockLine) Text {
	last := len(lines) - 1
	margin := lines[last].start
	for _, line := range lines {
		if !line.blank() {
			margin = min(margin, line.start)
		}
	}
	value := Text{}
	for i, line := range lines {
		if !line.blank() {
			value = append(value, line.units[margin:line.end]...)
		}
		if i < last && !line.joined {
			value = append(value, '\n')
		}
	}
	return value
}
