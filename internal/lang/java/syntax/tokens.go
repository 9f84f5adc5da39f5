package syntax

// Token is a word of a file as it is written, for a tool that edits the text.
type Token struct {
	Pos
	Gap  string // the space and the comments before it
	Text string
}

// Tokens splits a file that Parse accepts, without its byte-order mark. The last has only a Gap.
func Tokens(source string) (tokens []Token) {
	s := scanner{source: source}
	s.seek(0, Pos{1, 1})
	for end := 0; ; end = s.offset {
		var t token
		if s.scan(&t); t.kind == endOfFile || t.kind == malformed {
			return append(tokens, Token{Pos: s.pos, Gap: source[end:]})
		}
		tokens = append(tokens, Token{Pos: t.pos, Gap: source[end:t.offset], Text: source[t.offset:s.offset]})
	}
}
