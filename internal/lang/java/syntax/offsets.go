package syntax

import "strings"

// Offset is the index of the byte at a position in a source, or its length if the position is past the end.
func Offset(source string, at Pos) int {
	s := scanner{source: source}
	s.seek(len(source)-len(strings.TrimPrefix(source, "\ufeff")), Pos{1, 1})
	for s.ch != eof && s.pos.Before(at) {
		s.advance()
	}
	return s.offset
}

// StatementEnd is the position just past the statement that starts at a position in a source.
func StatementEnd(source string, start Pos) (end Pos, err error) {
	defer catch(&err)
	p := &parser{}
	p.start(source, Offset(source, start), start)
	p.blockStatement(nil)
	return p.prevEnd, nil
}
