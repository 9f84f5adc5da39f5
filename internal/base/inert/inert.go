// Package inert keeps text from steering the terminal that shows it.
package inert

import (
	"encoding/hex"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// String spells out control characters and bytes that are not UTF-8, as in \x1b. Tabs and line ends stay.
func String(s string) string {
	b := make([]byte, 0, len(s))
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == '\t' || r == '\n' || strings.HasPrefix(s, "\r\n"):
			b = append(b, s[0])
		case size == 1 && (r == utf8.RuneError || unicode.IsControl(r)):
			b = hex.AppendEncode(append(b, `\x`...), []byte{s[0]})
		case unicode.IsControl(r):
			b = hex.AppendEncode(append(b, `\u00`...), []byte{byte(r)}) // all controls are below 0x100
		default:
			b = append(b, s[:size]...)
		}
		s = s[size:]
	}
	return string(b)
}

// Writer passes each write through String, so a write must not end in the middle of a character.
type Writer struct{ Raw io.Writer }

func (w Writer) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.Raw, String(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}
