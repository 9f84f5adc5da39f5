package wasmbuild

import (
	"bytes"
	"encoding/binary"
	"math"
)

// lineTableHeader begins the runtime's table of functions, in the layout that Go has had since 1.20.
var lineTableHeader = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Where the runtime's pcHeader, moduledata and _func keep their fields.
const (
	functionCountAt = 8
	namesAt         = 32
	filesAt         = 40
	tablesAt        = 56
	functionsAt     = 64

	functionsLengthAt = 14 * 8
	functionDataAt    = 40 * 8

	nameAt        = 4
	stackTableAt  = 16
	fileTableAt   = 20
	lineTableAt   = 24
	otherCountAt  = 28
	unitAt        = 32 // and then the first line
	kindAt        = 40 // 0 unless it is a wrapper or special to the runtime
	dataCountAt   = 43
	otherTablesAt = 44 // and then the offsets of its data
)

// Among a function's other tables, one serves signals, which WebAssembly lacks, and two only print traces.
const (
	unsafePoints  = 0
	inlinedPlaces = 2
	liveArguments = 3
)

// Among a function's data, these only print traces.
const (
	inlinedCalls     = 3
	argumentLayout   = 5
	argumentLiveness = 6

	inlinedCallSize = 16
	noData          = math.MaxUint32
)

func word(b []byte, at uint32) uint32 { return binary.LittleEndian.Uint32(b[at:]) }

// debugInfo is the runtime's table of functions, within a module's memory.
type debugInfo struct {
	names, tables []byte
	data          []byte // nil if it was not found
	// The linker stores equal tables and data once, whatever they are for. These are by offset, and the unneeded have their lengths.
	neededTables, neededData     map[uint32]bool
	unneededTables, unneededData map[uint32]int
}

// dropDebugInfo blanks what only a stack trace needs, for which the linker has no flag: the tables of source lines and
// of inlined calls, and the names of all functions but Go's own. To trace a panic, replay its run natively.
// A table in another layout is left as it is.
func dropDebugInfo(memory []byte) {
	start := bytes.Index(memory, lineTableHeader)
	if start < 0 || bytes.Count(memory, lineTableHeader) > 1 {
		return
	}
	header := memory[start:]
	d := debugInfo{
		names: header[word(header, namesAt):word(header, filesAt)], tables: header[word(header, tablesAt):], data: functionData(memory, uint32(start)),
		neededTables: map[uint32]bool{0: true}, neededData: map[uint32]bool{}, unneededTables: map[uint32]int{}, unneededData: map[uint32]int{},
	}
	for name := range bytes.SplitSeq(d.names, []byte{0}) {
		if bytes.HasPrefix(name, []byte("github.com/")) || bytes.HasPrefix(name, []byte("go.starlark.net/")) || bytes.Contains(name, []byte("[go.shape.")) {
			clear(name)
		}
	}
	clear(header[word(header, filesAt):word(header, tablesAt)])
	functions := header[word(header, functionsAt):]
	for i := range word(header, functionCountAt) {
		d.strip(functions[word(functions, 8*i+4):])
	}
	blank(d.tables, d.unneededTables, d.neededTables)
	if d.data != nil {
		blank(d.data, d.unneededData, d.neededData)
	}
}

// functionData finds the functions' data by way of the moduledata, which begins with the addresses of the header and
// of the names. It must lie straight after the functions.
func functionData(memory []byte, start uint32) []byte {
	header := memory[start:]
	addresses := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(start)), uint64(start+word(header, namesAt)))
	at := bytes.Index(memory, addresses)
	if at < 0 || at+functionDataAt+8 > len(memory) {
		return nil
	}
	const alignment = 32
	data, end := word(memory[at:], functionDataAt), start+word(header, functionsAt)+word(memory[at:], functionsLengthAt)
	if data < end || data >= end+alignment {
		return nil
	}
	return memory[data:]
}

func (d *debugInfo) strip(function []byte) {
	if d.names[word(function, nameAt)] == 0 {
		clear(function[nameAt:][:4])
	}
	clear(function[unitAt:kindAt])
	d.neededTables[word(function, stackTableAt)] = true
	d.dropTable(function[fileTableAt:])
	d.dropTable(function[lineTableAt:])

	// recover looks through wrappers, so it must see what has been inlined into one.
	plain, inlined := function[kindAt] == 0, 0
	others := word(function, otherCountAt)
	for other := range others {
		switch field := function[otherTablesAt+4*other:]; {
		case other == inlinedPlaces && plain:
			inlined = d.dropTable(field) + 1
		case other == unsafePoints || other == liveArguments:
			d.dropTable(field)
		default:
			d.neededTables[word(field, 0)] = true
		}
	}
	for datum := range uint32(function[dataCountAt]) {
		field := function[otherTablesAt+4*(others+datum):]
		switch offset := word(field, 0); {
		case offset == noData:
		case datum == inlinedCalls && plain:
			d.unneededData[offset] = inlined * inlinedCallSize
			binary.LittleEndian.PutUint32(field, noData)
		case datum == argumentLayout || datum == argumentLiveness:
			binary.LittleEndian.PutUint32(field, noData)
		default:
			d.neededData[offset] = true
		}
	}
}

// dropTable clears a field that holds a table's offset, and returns the table's greatest value.
// A table is pairs of changes, to the value and to the place. After the first, no change of value is 0.
func (d *debugInfo) dropTable(field []byte) (greatest int) {
	offset := word(field, 0)
	if offset == 0 {
		return -1
	}
	clear(field[:4])
	r := &reader{rest: d.tables[offset:]}
	greatest = -1
	for value, first := -1, true; ; first = false {
		change := r.number()
		if change == 0 && !first {
			break
		}
		value += change>>1 ^ -(change & 1)
		greatest = max(greatest, value)
		r.number()
	}
	d.unneededTables[offset] = len(d.tables[offset:]) - len(r.rest)
	return greatest
}

func blank(content []byte, unneeded map[uint32]int, needed map[uint32]bool) {
	for offset, length := range unneeded {
		if !needed[offset] {
			clear(content[offset:][:length])
		}
	}
}
