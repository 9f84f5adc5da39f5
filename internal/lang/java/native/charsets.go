package native

import (
	"encoding/binary"
	"slices"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
)

// lastInOneByte is the last character that a set of one byte a character has. The Chinese sets agree with ASCII, and
// their other tables are too large for the engine.
func lastInOneByte(charset string) (last rune, complete bool) {
	if charset == "ISO-8859-1" {
		return unicode.MaxLatin1, true
	}
	return unicode.MaxASCII, charset == "US-ASCII"
}

func encode(c *machine.Call) machine.Value {
	c.Charge(c.Len(c.Args[0]))
	data := []byte{}
	switch charset := c.String(c.Args[1]); charset {
	case "UTF-8":
		data = append(data, c.String(c.Args[0])...)
	case "UTF-16", "UTF-16BE", "UTF-16LE":
		var order binary.AppendByteOrder = binary.BigEndian
		if charset == "UTF-16LE" {
			order = binary.LittleEndian
		} else if charset == "UTF-16" && c.Len(c.Args[0]) > 0 {
			data = order.AppendUint16(data, byteOrderMark)
		}
		for _, unit := range utf16.Encode(codePoints(c.Text(c.Args[0]))) {
			data = order.AppendUint16(data, unit)
		}
	default:
		last, complete := lastInOneByte(charset)
		for _, r := range codePoints(c.Text(c.Args[0])) {
			if r > last {
				r = unmappable(c, charset, complete, '?')
			}
			data = append(data, byte(r))
		}
	}
	return c.NewBytes(data)
}

const byteOrderMark = 0xfeff

func unmappable(c *machine.Call, charset string, complete bool, replacement rune) rune {
	if !complete {
		c.Unsupported("Charset " + charset)
	}
	return replacement
}

func decode(c *machine.Call) machine.Value {
	c.Charge(c.Len(c.Args[0]))
	data := c.Bytes(c.Args[0])
	units := make([]uint16, 0, len(data))
	switch charset := c.String(c.Args[1]); charset {
	case "UTF-8":
		for len(data) > 0 {
			r, size := utf8.DecodeRune(data)
			if r == utf8.RuneError && size == 1 {
				size = malformedLength(data)
			}
			units, data = appendCodePoint(units, r), data[size:]
		}
	case "UTF-16", "UTF-16BE", "UTF-16LE":
		units = decodeUTF16(data, charset)
	default:
		last, complete := lastInOneByte(charset)
		for _, b := range data {
			r := rune(b)
			if r > last {
				r = unmappable(c, charset, complete, unicode.ReplacementChar)
			}
			units = append(units, uint16(r))
		}
	}
	return c.NewText(units)
}

// malformedLength is how many bytes Java replaces with one character: all that could begin a character or a surrogate.
func malformedLength(data []byte) int {
	start := slices.Clone(data[:min(len(data), 3)])
	if start[0] == 0xed {
		start[0] = 0xec
		if _, size := utf8.DecodeRune(start); size == 3 {
			return 3
		}
	}
	length := 1
	for length < len(start) && !utf8.FullRune(start[:length+1]) {
		length++
	}
	return length
}

func decodeUTF16(data []byte, charset string) (units []uint16) {
	var order binary.ByteOrder = binary.BigEndian
	if charset == "UTF-16LE" || charset == "UTF-16" && len(data) >= 2 && binary.LittleEndian.Uint16(data) == byteOrderMark {
		order = binary.LittleEndian
	}
	if charset == "UTF-16" && len(data) >= 2 && order.Uint16(data) == byteOrderMark {
		data = data[2:]
	}
	for ; len(data) >= 2; data = data[2:] {
		units = append(units, order.Uint16(data))
	}
	if len(data) > 0 {
		units = append(units, unicode.ReplacementChar)
	}
	return utf16.Encode(codePoints(units))
}
