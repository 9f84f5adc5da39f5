package wasmbuild

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Of WebAssembly's binary format.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	endOfExpr   = 0x0b
)

var errLayout = errors.New("the compiled engine is not laid out as Go's linker is known to lay it out")

// shrink gives a module's data as one segment, without line numbers. Go's linker leaves out every run of zeros, which makes some
// 100,000 segments, and their addresses cost more after compression than the zeros do.
func shrink(module []byte) ([]byte, error) {
	r := &reader{rest: module}
	joined := slices.Clone(r.bytes(headerSize))
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		content := r.bytes(r.number())
		if id == dataSection {
			memory, ok := memoryOf(content)
			if !ok {
				return nil, errLayout
			}
			dropDebugInfo(memory)
			content = append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, endOfExpr}, uint64(len(memory))), memory...)
		}
		joined = append(binary.AppendUvarint(append(joined, byte(id)), uint64(len(content))), content...)
	}
	if r.failed {
		return nil, errLayout
	}
	return joined, nil
}

// memoryOf returns what a data section puts in memory, from address 0.
func memoryOf(section []byte) (memory []byte, ok bool) {
	r := &reader{rest: section}
	for range r.number() {
		mode, opcode, address, end := r.number(), r.number(), r.number(), r.number()
		data := r.bytes(r.number())
		if r.failed || mode != 0 || opcode != i32Const || end != endOfExpr {
			return nil, false
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, !r.failed && len(r.rest) == 0
}

type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.failed = r.failed || size <= 0
	r.bytes(max(size, 0))
	return int(value)
}

func (r *reader) bytes(count int) (taken []byte) {
	if r.failed = r.failed || count > len(r.rest); !r.failed {
		taken, r.rest = r.rest[:count], r.rest[count:]
	}
	return taken
}
