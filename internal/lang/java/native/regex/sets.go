package regex

import (
	"slices"
	"strings"
	"unicode"

	"github.com/zkplayground/zkplayground/internal/lang/java/native/character"
)

type set func(rune) bool

func not(s set) set { return func(r rune) bool { return !s(r) } }

func union(sets []set) set {
	return func(r rune) bool { return slices.ContainsFunc(sets, func(s set) bool { return s(r) }) }
}

func among(tables ...*unicode.RangeTable) set {
	return func(r rune) bool { return unicode.In(r, tables...) }
}

// spans takes the first and the last character of each range.
func spans(ends string) set {
	limits := []rune(ends)
	return func(r rune) bool {
		for i := 0; i < len(limits); i += 2 {
			if limits[i] <= r && r <= limits[i+1] {
				return true
			}
		}
		return false
	}
}

func between(low, high rune, flags Flags) set {
	within := func(r rune) bool { return low <= r && r <= high }
	if flags&CaseInsensitive == 0 {
		return within
	}
	return func(r rune) bool {
		return within(r) || hasCase(r, flags) && (within(unicode.ToUpper(r)) || within(fold(r)))
	}
}

func hasCase(r rune, flags Flags) bool { return r < 128 || flags&UnicodeCase != 0 }
func fold(r rune) rune                 { return unicode.ToLower(unicode.ToUpper(r)) }
func isDigit(r rune) bool              { return '0' <= r && r <= '9' }
func isLetter(r rune) bool             { return 'a' <= r|32 && r|32 <= 'z' }
func isSpace(r rune) bool              { return r == ' ' || '\t' <= r && r <= '\r' }
func isVerticalSpace(r rune) bool      { return r == '\v' || r == '\f' || endsLine(r, 0) }

func endsLine(r rune, flags Flags) bool {
	return r == '\n' || flags&UnixLines == 0 && (r == '\r' || r == 0x85 || r == 0x2028 || r == 0x2029)
}

func word(flags Flags) set {
	if flags&UnicodeClasses == 0 {
		return spans("azAZ09__")
	}
	return among(unicode.L, unicode.Nl, unicode.Other_Alphabetic, unicode.M, unicode.Nd, unicode.Pc, unicode.Join_Control)
}

// posix is nil for a name that is not one of POSIX's.
func posix(name string, flags Flags) set {
	const classes = "Lower az,Upper AZ,Alpha azAZ,Digit 09,Alnum azAZ09,Punct !/:@[`{~,Graph !~,Print  ~,Blank \t\t  ," +
		"Cntrl \x00\x1f\x7f\x7f,XDigit 09afAF,Space \t\r  ,ASCII \x00\x7f,L1 \x00ÿ,all \x00\U0010ffff"
	if flags&UnicodeClasses != 0 && binary(name) != nil {
		return binary(name)
	}
	for class := range strings.SplitSeq(classes, ",") {
		if ends, found := strings.CutPrefix(class, name+" "); found {
			return spans(ends)
		}
	}
	return nil
}

// binary is a Unicode property or script, as it is named after "Is".
func binary(name string) set {
	switch strings.ToUpper(name) {
	case "ALPHA", "ALPHABETIC":
		return among(unicode.L, unicode.Nl, unicode.Other_Alphabetic)
	case "ALNUM":
		return among(unicode.L, unicode.Nl, unicode.Other_Alphabetic, unicode.Nd)
	case "LETTER":
		return unicode.IsLetter
	case "DIGIT":
		return unicode.IsDigit
	case "LOWER", "LOWERCASE":
		return among(unicode.Ll, unicode.Other_Lowercase)
	case "UPPER", "UPPERCASE":
		return among(unicode.Lu, unicode.Other_Uppercase)
	case "PUNCT", "PUNCTUATION":
		return unicode.IsPunct
	case "SPACE", "WHITESPACE", "WHITE_SPACE":
		return unicode.IsSpace
	case "CNTRL", "CONTROL":
		return unicode.IsControl
	case "IDEOGRAPHIC":
		return among(unicode.Ideographic)
	case "HAN":
		return among(unicode.Han)
	case "LATIN":
		return among(unicode.Latin)
	case "GREEK":
		return among(unicode.Greek)
	case "CYRILLIC":
		return among(unicode.Cyrillic)
	}
	return nil
}

// property is what \p names, or nil.
func property(name string, flags Flags) set {
	if flags&CaseInsensitive != 0 && slices.Contains([]string{"Lower", "Upper"}, name) {
		name = "Alpha"
	}
	switch name {
	case "javaWhitespace":
		return func(r rune) bool {
			return 0x1c <= r && r <= 0x1f || unicode.IsSpace(r) && !strings.ContainsRune("\u0085\u00a0\u2007\u202f", r)
		}
	case "javaLetterOrDigit":
		return among(unicode.L, unicode.Nd)
	case "InCJKUnifiedIdeographs", "InCJK_UNIFIED_IDEOGRAPHS":
		return between(0x4e00, 0x9fff, 0)
	}
	for _, prefix := range []string{"Is", "java", "script=", "sc="} {
		if rest, found := strings.CutPrefix(name, prefix); found && binary(rest) != nil {
			return binary(rest)
		}
	}
	if name == "C" || name == "Cn" {
		return func(r rune) bool {
			return character.Type(r) == 0 || name == "C" && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Cs)
		}
	}
	if tables := character.Category(strings.TrimPrefix(name, "Is")); tables != nil {
		return among(tables...)
	}
	return posix(name, flags)
}
