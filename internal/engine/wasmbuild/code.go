package wasmbuild

import "encoding/binary"

// The opcodes that are read or written here.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opFirstStore   = 0x36
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45
	opI64Eqz       = 0x50
	opI32Add       = 0x6a
	opI64Add       = 0x7c
	opWrap         = 0xa7
	opExtend       = 0xad // unsigned
	opLastNumeric  = 0xc4
	opPrefix       = 0xfc

	// After opPrefix.
	lastSaturating = 7
	memoryCopy     = 10
	memoryFill     = 11

	noResult = 0x40 // a block's type
)

// instruction is one of a function's. A block, its end and the branches to it share a label, so that none has to count the blocks between.
type instruction struct {
	op     byte
	value  int64  // a label, an index, a constant or an offset
	extra  []byte // what is only passed on: a block's type, an alignment, a float
	labels []int64
}

func (in instruction) opensBlock() bool { return in.op >= opBlock && in.op <= opIf }
func (in instruction) isLoad() bool     { return in.op >= opFirstLoad && in.op < opFirstStore }
func (in instruction) isStore() bool    { return in.op >= opFirstStore && in.op <= opLastStore }

func (in instruction) is(op byte, value int64) bool { return in.op == op && in.value == value }

// decode reads a function's code. It fails at any instruction that Go is not known to write.
func decode(r *reader) (code []instruction, ok bool) {
	code = make([]instruction, 0, len(r.rest)/2)
	open, blocks := []int64{0}, int64(0)
	label := func() int64 {
		depth := r.number()
		if r.failed = r.failed || depth >= len(open); r.failed {
			return 0
		}
		return open[len(open)-1-depth]
	}
	for len(r.rest) > 0 && len(open) > 0 && !r.failed {
		in := instruction{op: r.bytes(1)[0]}
		switch {
		case in.opensBlock():
			blocks++
			in.value, in.extra, open = blocks, r.bytes(1), append(open, blocks)
		case in.op == opEnd:
			in.value, open = open[len(open)-1], open[:len(open)-1]
		case in.op == opBr || in.op == opBrIf:
			in.value = label()
		case in.op == opBrTable:
			for range min(r.number(), len(r.rest)) + 1 {
				in.labels = append(in.labels, label())
			}
		default:
			in.readOperands(r)
		}
		code = append(code, in)
	}
	return code, !r.failed && len(r.rest) == 0 && len(open) == 0
}

func (in *instruction) readOperands(r *reader) {
	switch op := in.op; {
	case hasIndex(op):
		in.value = int64(r.number())
	case op == opI32Const || op == opI64Const:
		in.value = r.signed()
	case in.isLoad() || in.isStore():
		in.extra, in.value = r.bytes(1), int64(r.number())
	case op == opCallIndirect:
		in.extra = r.bytes(2)
	case op == opMemorySize || op == opMemoryGrow:
		in.extra = r.bytes(1)
	case op == opF32Const:
		in.extra = r.bytes(4)
	case op == opF64Const:
		in.extra = r.bytes(8)
	case op == opPrefix && len(r.rest) > 0 && r.rest[0] <= lastSaturating:
		in.extra = r.bytes(1)
	case op == opPrefix && len(r.rest) > 0 && r.rest[0] == memoryCopy:
		in.extra = r.bytes(3)
	case op == opPrefix && len(r.rest) > 0 && r.rest[0] == memoryFill:
		in.extra = r.bytes(2)
	case op <= opNop, op == opElse, op == opReturn, op == opDrop, op == opSelect, op >= opI32Eqz && op <= opLastNumeric:
	default:
		r.failed = true
	}
}

func hasIndex(op byte) bool { return op == opCall || op >= opLocalGet && op <= opGlobalSet }

func encode(out []byte, code []instruction) []byte {
	levels, level := map[int64]int{}, 0
	for _, in := range code {
		out = append(append(out, in.op), in.extra...)
		switch {
		case in.opensBlock():
			level++
			levels[in.value] = level
		case in.op == opEnd:
			level--
		case in.op == opBr || in.op == opBrIf:
			out = appendNumber(out, level-levels[in.value])
		case in.op == opBrTable:
			out = appendNumber(out, len(in.labels)-1)
			for _, label := range in.labels {
				out = appendNumber(out, level-levels[label])
			}
		case in.op == opI32Const || in.op == opI64Const:
			out = appendSigned(out, in.value)
		case hasIndex(in.op) || in.isLoad() || in.isStore():
			out = appendNumber(out, int(in.value))
		}
	}
	return out
}

func appendNumber(out []byte, number int) []byte { return binary.AppendUvarint(out, uint64(number)) }

// appendSigned writes LEB128, which for negative numbers is not Go's varint.
func appendSigned(out []byte, value int64) []byte {
	for ; value < -64 || value > 63; value >>= 7 {
		out = append(out, byte(value)|0x80)
	}
	return append(out, byte(value)&0x7f)
}

func (r *reader) signed() (value int64) {
	for shift := 0; shift < 64 && len(r.rest) > 0; shift += 7 {
		b := r.bytes(1)[0]
		if b < 0x80 {
			return value | int64(int8(b<<1)>>1)<<shift
		}
		value |= int64(b&0x7f) << shift
	}
	r.failed = true
	return 0
}
