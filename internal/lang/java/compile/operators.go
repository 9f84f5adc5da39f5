package compile

import (
	"github.com/zkplayground/zkplayground/internal/base/stack"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// arithmetic has each operator's Op for an int or a boolean, for a long, and for a float or a double.
var arithmetic = map[string][3]Op{
	"+": {AddInt, AddLong, AddDouble}, "-": {SubInt, SubLong, SubDouble}, "*": {MulInt, MulLong, MulDouble},
	"/": {DivInt, DivLong, DivDouble}, "%": {RemInt, RemLong, RemDouble},
	"<<": {ShlInt, ShlLong}, ">>": {ShrInt, ShrLong}, ">>>": {UshrInt, UshrLong},
	"&": {And, And}, "|": {Or, Or}, "^": {Xor, Xor},
}

func isFloating(t types.Type) bool { return t == types.Float || t == types.Double }

func opFor(operator string, t types.Type) Op {
	switch {
	case t == types.Long:
		return arithmetic[operator][1]
	case isFloating(t):
		return arithmetic[operator][2]
	default:
		return arithmetic[operator][0]
	}
}

func (c *compiler) unary(to register, e *typed.Unary) {
	x := c.value(e.X)
	other := c.temporary()
	switch {
	case e.Op == "+":
		c.move(to, x)
	case e.Op == "!":
		c.number(other, 1)
		c.emit(Xor, to, x, other)
	case e.Op == "~":
		c.number(other, -1)
		c.emit(Xor, to, x, other)
	case isFloating(e.Type):
		c.emit(NegDouble, to, x, 0)
	default:
		c.number(other, 0)
		c.emit(opFor("-", e.Type), to, other, x)
	}
}

func (c *compiler) binary(to register, e *typed.Binary) {
	if _, is := arithmetic[e.Op]; !is {
		c.either(e, func() { c.number(to, 1) }, func() { c.number(to, 0) })
		return
	}
	op, x := opFor(e.Op, e.Type), c.operand(e.X, e.Y)
	if n, is := small(e.Y); is && (op == AddInt || op == SubInt) {
		if op == SubInt {
			n = -n
		}
		c.emit(AddConstant, to, x, n)
		return
	}
	c.emit(op, to, x, c.value(e.Y))
	if e.Type == types.Float { // a double is so much wider that rounding twice gives what rounding once would
		c.emit(ToFloat, to, to, 0)
	}
}

var narrowings = map[types.Basic]Op{types.Byte: ToByte, types.Short: ToShort, types.Char: ToChar, types.Int: ToInt}

func (c *compiler) convert(to register, e *typed.Convert) {
	from, wanted := basicOf(e.X.TypeOf()), basicOf(e.Type)
	var ops []Op
	switch narrow, isNarrow := narrowings[wanted]; {
	case from == wanted:
	case isFloating(from) && isNarrow:
		ops = []Op{DoubleToInt, narrow}
	case isFloating(from) && wanted == types.Long:
		ops = []Op{DoubleToLong}
	case from == types.Double:
		ops = []Op{ToFloat}
	case from == types.Float:
	case wanted == types.Float:
		ops = []Op{LongToFloat}
	case wanted == types.Double:
		ops = []Op{LongToDouble}
	case isNarrow && (wanted != types.Int || from == types.Long):
		ops = []Op{narrow}
	}
	if len(ops) == 0 {
		c.into(to, e.X)
		return
	}
	x := c.value(e.X)
	for _, op := range ops {
		c.emit(op, to, x, 0)
		x = to
	}
}

func (c *compiler) either(cond typed.Expr, then, otherwise func()) {
	var other, end target
	c.branch(cond, false, &other)
	then()
	c.jump(Jump, 0, 0, &end)
	c.land(&other)
	otherwise()
	c.land(&end)
}

// branch jumps if a condition is as wanted.
func (c *compiler) branch(e typed.Expr, wanted bool, to *target) {
	stack.Spare()
	defer func(next register) { c.next = next }(c.next)
	switch e := e.(type) {
	case *typed.Constant:
		if e.Value == wanted {
			c.jump(Jump, 0, 0, to)
		}
		return
	case *typed.Unary:
		c.branch(e.X, !wanted, to)
		return
	case *typed.Binary:
		if e.Op == "&&" || e.Op == "||" {
			c.shortCircuit(e, wanted, to)
			return
		}
		if _, is := arithmetic[e.Op]; !is {
			c.compare(e, wanted, to)
			return
		}
	}
	c.jump(pick(wanted, IfIsNot, IfIs), c.value(e), 0, to)
}

func pick(first bool, a, b Op) Op {
	if first {
		return a
	}
	return b
}

func (c *compiler) shortCircuit(e *typed.Binary, wanted bool, to *target) {
	var past target
	if decisive := e.Op == "||"; decisive == wanted {
		c.branch(e.X, decisive, to)
	} else {
		c.branch(e.X, decisive, &past)
	}
	c.branch(e.Y, wanted, to)
	c.land(&past)
}

func (c *compiler) compare(e *typed.Binary, wanted bool, to *target) {
	x := c.operand(e.X, e.Y)
	if isFloating(e.X.TypeOf()) {
		c.compareFloating(e.Op, x, c.value(e.Y), wanted, to)
		return
	}
	// Each is == or <, perhaps negated and perhaps with its sides swapped.
	equality, swapped := e.Op == "==" || e.Op == "!=", e.Op == ">" || e.Op == "<="
	plain := wanted == (e.Op == "==" || e.Op == "<" || e.Op == ">")
	n, isSmall := small(e.Y)
	switch {
	case isSmall && equality:
		c.jump(pick(plain, IfIs, IfIsNot), x, n, to)
	case isSmall && !swapped:
		c.jump(pick(plain, IfBelow, IfNotBelow), x, n, to)
	case isSmall && n+1 > n:
		c.jump(pick(plain, IfNotBelow, IfBelow), x, n+1, to)
	case equality:
		c.jump(pick(plain, IfEqual, IfUnequal), x, c.value(e.Y), to)
	case swapped:
		c.jump(pick(plain, IfLess, IfNotLess), c.value(e.Y), x, to)
	default:
		c.jump(pick(plain, IfLess, IfNotLess), x, c.value(e.Y), to)
	}
}

// compareFloating puts the side that should be less first, since a NaN compares as greater.
func (c *compiler) compareFloating(operator string, x, y register, wanted bool, to *target) {
	if operator[0] == '>' {
		x, y = y, x
	}
	order := c.temporary()
	c.emit(CompareDouble, order, x, y)
	if operator == "==" || operator == "!=" {
		c.jump(pick(wanted == (operator == "=="), IfIs, IfIsNot), order, 0, to)
	} else {
		c.jump(pick(wanted, IfBelow, IfNotBelow), order, int32(len(operator)-1), to)
	}
}
