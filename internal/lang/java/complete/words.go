package complete

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// words are names, numbers and single signs. A string is one quotation mark.
type words []string

func (w words) at(index int) string {
	if index < 0 || index >= len(w) {
		return ""
	}
	return w[index]
}

// split also reports whether the source ends outside every comment and string.
func split(source string) (all words, inCode bool) {
	const last = ";" // which a comment or a string that is still open will swallow
	for source = strings.TrimSpace(source + last); source != last; source = strings.TrimSpace(source) {
		word, length := next(source)
		if length >= len(source) {
			return all, false
		}
		if source = source[length:]; word != "" {
			all = append(all, word)
		}
	}
	return all, true
}

// next reads the word that begins the source. A comment's is empty.
func next(source string) (word string, length int) {
	switch {
	case strings.HasPrefix(source, "//"):
		return "", lengthThrough(source, "//", "\n")
	case strings.HasPrefix(source, "/*"):
		return "", lengthThrough(source, "/*", "*/")
	case strings.HasPrefix(source, `"""`):
		return `"`, lengthThrough(source, `"""`, `"""`)
	case source[0] == '"' || source[0] == '\'':
		for length = 1; length < len(source) && source[length] != source[0] && source[length] != '\n'; length++ {
			if source[length] == '\\' {
				length++
			}
		}
		return source[:1], length + 1
	}
	length = max(1, len(source)-len(strings.TrimLeftFunc(source, isInName)))
	return source[:length], length
}

func lengthThrough(source, opening, closing string) int {
	_, rest, _ := strings.Cut(source[len(opening):], closing)
	return len(source) - len(rest)
}

func isInName(letter rune) bool {
	return unicode.IsLetter(letter) || unicode.IsDigit(letter) || letter == '_' || letter == '$'
}

func isName(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return isInName(first) && !unicode.IsDigit(first)
}

func isCapitalized(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

// opener is the index of the nearest bracket before a word that has not been closed by then, or -1.
func (w words) opener(index int, opening, closing string) int {
	for depth := 0; index > 0; {
		switch index--; w[index] {
		case closing:
			depth++
		case opening:
			if depth--; depth < 0 {
				return index
			}
		}
	}
	return -1
}
