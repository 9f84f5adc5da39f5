package native

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/lang/java/native/character"
)

func addCharacters(k class) {
	for name, convert := range map[string]func(rune) rune{
		"toUpperCase": unicode.ToUpper,
		"toLowerCase": unicode.ToLower,
		"toTitleCase": unicode.ToTitle,
	} {
		k.add(name+"(int)", func(c *machine.Call) machine.Value { return machine.Int(convert(c.Args[0].Int())) })
	}
	k.add("getType(int)", func(c *machine.Call) machine.Value {
		c.Charge(40)
		return intValue(character.Type(c.Args[0].Int()))
	})
	properties := map[string]*unicode.RangeTable{
		"Ideographic":      unicode.Ideographic,
		"Other_Alphabetic": unicode.Other_Alphabetic,
		"Other_Lowercase":  unicode.Other_Lowercase,
		"Other_Uppercase":  unicode.Other_Uppercase,
	}
	k.add("has(int,String)", func(c *machine.Call) machine.Value {
		return machine.Bool(unicode.Is(properties[c.String(c.Args[1])], c.Args[0].Int()))
	})
}

// codePoints keeps half a surrogate pair as it is, where utf16.Decode would replace it.
func codePoints(units []uint16) []rune {
	points := make([]rune, 0, len(units))
	for _, unit := range units {
		if last := len(points) - 1; last >= 0 && utf16.DecodeRune(points[last], rune(unit)) != unicode.ReplacementChar {
			points[last] = utf16.DecodeRune(points[last], rune(unit))
		} else {
			points = append(points, rune(unit))
		}
	}
	return points
}

func appendCodePoint(units []uint16, r rune) []uint16 {
	if r <= 0xffff {
		return append(units, uint16(r))
	}
	return utf16.AppendRune(units, r)
}

func inCase(c *machine.Call) machine.Value {
	text := c.Text(c.Args[0])
	c.Charge(4 * len(text))
	points, changed := codePoints(text), make([]uint16, 0, len(text))
	for i, r := range points {
		switch longer := longerCase(r, c.Args[1].Bool()); {
		case longer != "":
			changed = append(changed, utf16.Encode([]rune(longer))...)
		case c.Args[1].Bool():
			changed = appendCodePoint(changed, unicode.ToUpper(r))
		case r == 'Σ' && i > 0 && unicode.IsLetter(points[i-1]) && (i+1 == len(points) || !unicode.IsLetter(points[i+1])):
			changed = append(changed, 'ς')
		default:
			changed = appendCodePoint(changed, unicode.ToLower(r))
		}
	}
	if slices.Equal(changed, text) {
		return c.Args[0]
	}
	return c.NewText(changed)
}

// longerCase is the other case of those Latin letters whose other case is several characters.
func longerCase(r rune, upper bool) string {
	if r == 'İ' && !upper {
		return "i\u0307"
	}
	if r < 'ß' || !upper {
		return ""
	}
	_, rest, _ := strings.Cut(" ßSS ŉʼN ǰJ\u030c ﬀFF ﬁFI ﬂFL ﬃFFI ﬄFFL ﬅST ﬆST", " "+string(r))
	longer, _, _ := strings.Cut(rest, " ")
	return longer
}
