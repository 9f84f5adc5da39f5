package wasmbuild

import "slices"

// tighten rewrites the code section. Go's compiler hardly optimizes for WebAssembly, and what it writes at length
// is also slower for a browser to compile and to run. A function that cannot be read is left as it is.
func tighten(section []byte) (tightened []byte, ok bool) {
	r := &reader{rest: section}
	count := r.number()
	tightened = appendNumber(nil, count)
	for range count {
		body := tightenFunction(r.bytes(r.number()))
		if r.failed {
			return nil, false
		}
		tightened = append(appendNumber(tightened, len(body)), body...)
	}
	return tightened, !r.failed && len(r.rest) == 0
}

func tightenFunction(body []byte) []byte {
	r := &reader{rest: body}
	for range 2 * min(r.number(), len(body)) { // the locals, as counts and types
		r.number()
	}
	locals := body[:len(body)-len(r.rest)]
	code, ok := decode(r)
	if !ok {
		return body
	}
	for _, pass := range []func([]instruction) []instruction{jumpDirectly, shorten, foldOffsets, returnDirectly, dropUnusedBlocks} {
		code = pass(code)
	}
	return encode(slices.Clone(locals), code)
}

// Go keeps the number of the block to go to, and a copy of its stack pointer, in a function's first two locals.
const (
	nextBlock    = 0
	stackPointer = 1
)

// jumpDirectly replaces forward jumps, which Go sends back through the table by which a function is resumed:
//
//	loop $top  block $n ... block $0  local.get 0  br_table $0 ... $n  end
//	... i32.const 7  local.set 0  br $top ...
func jumpDirectly(code []instruction) []instruction {
	top := slices.IndexFunc(code, func(in instruction) bool { return in.op != opBlock && in.opensBlock() })
	dispatch := slices.IndexFunc(code, func(in instruction) bool { return in.op == opBrTable })
	if top < 0 || dispatch < top+2 || code[top].op != opLoop || !code[dispatch-1].is(opLocalGet, nextBlock) ||
		slices.ContainsFunc(code[top+1:dispatch-1], func(in instruction) bool { return in.op != opBlock }) {
		return code
	}
	loop, table, ended := code[top].value, code[dispatch].labels, map[int64]bool{}
	out := code[:0]
	for _, in := range code {
		last := len(out) - 1
		if in.op == opEnd {
			ended[in.value] = true
		} else if in.is(opBr, loop) && out[last].is(opLocalSet, nextBlock) && out[last-1].op == opI32Const {
			if target := table[min(uint64(out[last-1].value), uint64(len(table)-1))]; !ended[target] {
				out, in.value = out[:last-1], target
			}
		}
		out = append(out, in)
	}
	return out
}

// returnDirectly replaces the branch after each call, by which a goroutine that waits leaves the function with a 1.
// The return is longer, but is the same everywhere and so compresses to nothing.
func returnDirectly(code []instruction) []instruction {
	last := len(code) - 1
	if last < 2 || !code[last-1].is(opI32Const, 1) || code[last-2].op != opEnd || code[0].op != opBlock || code[0].value != code[last-2].value {
		return code
	}
	const spare = -1 // a label that no branch has
	leave := []instruction{{op: opIf, value: spare, extra: []byte{noResult}}, code[last-1], {op: opReturn}, {op: opEnd, value: spare}}
	out := make([]instruction, 0, len(code)+len(code)/4)
	for _, in := range code {
		if in.is(opBrIf, code[0].value) {
			out = append(out, leave...)
		} else {
			out = append(out, in)
		}
	}
	return out
}

// shorten replaces short sequences by shorter ones that do the same.
func shorten(code []instruction) []instruction {
	out := code[:0]
	for _, in := range code {
		last := len(out) - 1
		switch {
		case last < 1:
			out = append(out, in)
		case in.op == opEnd && out[last].op == opBr && out[last-1].op == opIf && out[last].value != in.value:
			out = append(out[:last-1], instruction{op: opBrIf, value: out[last].value})
		case in.op == opWrap && out[last].op == opExtend:
			out = out[:last]
		case in.op == opWrap && out[last].op == opI64Const:
			out[last] = instruction{op: opI32Const, value: int64(int32(out[last].value))}
		case in.op == opI64Eqz && out[last].op == opExtend:
			out[last].op = opI32Eqz
		case in.op == opNop:
		case (in.op == opIf || in.op == opBrIf) && out[last].op == opI32Eqz && out[last-1].op == opI32Eqz:
			out = append(out[:last-1], in)
		default:
			out = append(out, in)
		}
	}
	return out
}

// foldOffsets moves the offset of a place on Go's stack into the load or store that uses it:
//
//	local.get 1  i64.extend_i32_u  i64.const 8  i64.add  i32.wrap_i64  ...  i64.store
func foldOffsets(code []instruction) []instruction {
	out := code[:0]
	for i := 0; i < len(code); i++ {
		out = append(out, code[i])
		rest := code[i+1:]
		if !code[i].is(opLocalGet, stackPointer) || len(rest) < 5 || rest[0].op != opExtend || rest[1].op != opI64Const ||
			rest[1].value < 0 || rest[1].value > 1<<24 || rest[2].op != opI64Add || rest[3].op != opWrap {
			continue
		}
		if access := accessOf(rest[4:]); access != nil {
			access.value += rest[1].value
			i += 4
		}
	}
	return out
}

// accessOf finds the load or store whose address is on top of the stack before some code.
func accessOf(code []instruction) *instruction {
	above := 0
	for i := range code {
		in := &code[i]
		if in.isLoad() && above == 0 || in.isStore() && above == 1 {
			return in
		}
		takes, plain := operandsOf(in)
		if !plain || takes > above {
			return nil
		}
		above += 1 - takes
	}
	return nil
}

// operandsOf counts what an instruction takes from the stack, if it does no more than give one value for them.
func operandsOf(in *instruction) (count int, plain bool) {
	switch op := in.op; {
	case op == opLocalGet, op == opGlobalGet, op >= opI32Const && op <= opF64Const:
		return 0, true
	case in.isLoad(), op == opLocalTee, op == opI32Eqz, op == opI64Eqz, op >= opWrap && op <= opLastNumeric:
		return 1, true
	case op > opI32Eqz && op <= 0x66, op >= opI32Add && op <= 0x78, op >= opI64Add && op <= 0x8a: // comparisons and integer arithmetic
		return 2, true
	}
	return 0, false
}

func dropUnusedBlocks(code []instruction) []instruction {
	unused := map[int64]bool{}
	for _, in := range code {
		switch in.op {
		case opBlock, opLoop:
			unused[in.value] = in.extra[0] == noResult
		case opBr, opBrIf:
			delete(unused, in.value)
		}
		for _, label := range in.labels {
			delete(unused, label)
		}
	}
	return slices.DeleteFunc(code, func(in instruction) bool { return (in.opensBlock() || in.op == opEnd) && unused[in.value] })
}
