package native

import (
	"math"
	"math/big"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
)

// A BigInteger keeps its value as hexadecimal text, which the heap can count, hash and show.
func addBigIntegers(k class) {
	k.add("convert(String,int,int)", func(c *machine.Call) machine.Value {
		words := c.Len(c.Args[0]) / 16
		c.Charge(bigCost + 32*words + words*words/2)
		n, ok := new(big.Int).SetString(c.String(c.Args[0]), intArg(c, 1))
		if !ok {
			return machine.Null
		}
		return c.NewString(n.Text(intArg(c, 2)))
	})
	k.add("lowBits(String)", func(c *machine.Call) machine.Value { return machine.Long(lowBits(bigArg(c, 0))) })
	k.add("calculate(String,char,String)", calculate)
}

const bigCost = 50

func bigArg(c *machine.Call, i int) *big.Int {
	c.Charge(bigCost + c.Len(c.Args[i]))
	n, _ := new(big.Int).SetString(c.String(c.Args[i]), 16)
	return n
}

func lowBits(n *big.Int) int64 {
	return int64(new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64)).Uint64())
}

func calculate(c *machine.Call) machine.Value {
	a, operator, b := bigArg(c, 0), c.Args[1].Char(), bigArg(c, 2)
	if operator == '*' || operator == '/' || operator == '%' {
		c.Charge(len(a.Bits()) * len(b.Bits()) / 2)
	}
	switch operator {
	case '+':
		a.Add(a, b)
	case '-':
		a.Sub(a, b)
	case '*':
		a.Mul(a, b)
	case '/':
		a.Quo(a, b)
	case '%':
		a.Rem(a, b)
	case '&':
		a.And(a, b)
	case '|':
		a.Or(a, b)
	case '^':
		a.Xor(a, b)
	case '<':
		c.Reserve(int(b.Int64()) / 2)
		c.Charge(int(b.Int64()) / 4)
		a.Lsh(a, uint(b.Int64()))
	case '>':
		a.Rsh(a, uint(b.Int64()))
	}
	c.Charge(a.BitLen() / 2)
	return c.NewString(a.Text(16))
}
