package wasmbuild

import (
	"embed"
	"encoding/binary"
	"errors"
	"slices"
)

// Of WebAssembly's binary format.
const (
	headerSize  = 8
	codeSection = 10
	dataSection = 11
)

// shrinker is part of a cached engine's key, since it shapes the engine as the compiler does.
//
//go:embed shrink.go tighten.go code.go lines.go
var shrinker embed.FS

var errLayout = errors.New("the compiled engine is not laid out as Go's linker is known to lay it out")

// shrink tightens a module's code, and gives its data as one segment without line numbers. Go's linker leaves out every run
// of zeros, which makes some 100,000 segments, and their addresses cost more after compression than the zeros do.
func shrink(module []byte) ([]byte, error) {
	r := &reader{rest: module}
	joined := slices.Clone(r.bytes(headerSize))
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		content := r.bytes(r.number())
		switch id {
		case codeSection:
			var ok bool
			if content, ok = tighten(content); !ok {
				return nil, errLayout
			}
		case dataSection:
			memory, ok := memoryOf(content)
			if !ok {
				return nil, errLayout
			}
			dropDebugInfo(memory)
			content = append(binary.AppendUvarint([]byte{1, 0, opI32Const, 0, opEnd}, uint64(len(memory))), memory...)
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
		if r.failed || mode != 0 || opcode != opI32Const || end != opEnd {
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
