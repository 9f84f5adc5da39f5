package wasmbuild

import (
	"bytes"
	"encoding/binary"
)

// lineTableHeader begins the runtime's table of functions, in the layout that Go has had since 1.20.
var lineTableHeader = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Where the runtime's pcHeader and _func keep their fields.
const (
	functionCountAt = 8
	namesAt         = 32
	filesAt         = 40
	tablesAt        = 56
	functionsAt     = 64

	stackTableAt  = 16
	fileTableAt   = 20
	lineTableAt   = 24
	otherCountAt  = 28
	otherTablesAt = 44
)

// Among a function's other tables, one serves signals, which WebAssembly lacks, and one only prints traces.
const (
	unsafePoints  = 0
	liveArguments = 3
)

// dropDebugInfo blanks the tables from code to source lines, a tenth of the compressed engine, for which the linker
// has no flag, and the names of all functions but Go's own. To trace a panic, replay its run natively.
// A table in another layout is left as it is.
func dropDebugInfo(memory []byte) {
	start := bytes.Index(memory, lineTableHeader)
	if start < 0 || bytes.Count(memory, lineTableHeader) > 1 {
		return
	}
	header := memory[start:]
	word := func(b []byte, at uint32) uint32 { return binary.LittleEndian.Uint32(b[at:]) }
	tables, functions := header[word(header, tablesAt):], header[word(header, functionsAt):]
	for name := range bytes.SplitSeq(header[word(header, namesAt):word(header, filesAt)], []byte{0}) {
		if bytes.HasPrefix(name, []byte("github.com/")) || bytes.HasPrefix(name, []byte("go.starlark.net/")) || bytes.Contains(name, []byte("[go.shape.")) {
			clear(name)
		}
	}
	clear(header[word(header, filesAt):word(header, tablesAt)])

	// The linker stores equal tables once, whatever they are for.
	needed, unneeded := map[uint32]bool{0: true}, map[uint32]bool{}
	for i := range word(header, functionCountAt) {
		function := functions[word(functions, 8*i+4):]
		needed[word(function, stackTableAt)] = true
		for other := range word(function, otherCountAt) {
			if at := otherTablesAt + 4*other; other == unsafePoints || other == liveArguments {
				unneeded[word(function, at)] = true
				clear(function[at : at+4])
			} else {
				needed[word(function, at)] = true
			}
		}
		unneeded[word(function, fileTableAt)], unneeded[word(function, lineTableAt)] = true, true
		clear(function[fileTableAt:otherCountAt])
	}
	for start := range unneeded {
		if !needed[start] {
			clear(tables[start:][:tableLength(tables[start:])])
		}
	}
}

// tableLength passes over pairs of changes, to the value and to the place. After the first, no change of value is 0.
func tableLength(table []byte) int {
	r := &reader{rest: table}
	for first := true; r.number() != 0 || first; first = false {
		r.number()
	}
	return len(table) - len(r.rest)
}
