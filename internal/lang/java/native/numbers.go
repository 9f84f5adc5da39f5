package native

import (
	"errors"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
)

// What printing and reading numbers cost, in instructions.
const (
	wholeCost = 10
	realCost  = 700
)

func addNumbers(all machine.Natives) {
	long, double, float := class{all, "java.lang.Long"}, class{all, "java.lang.Double"}, class{all, "java.lang.Float"}
	long.add("toString(long)", func(c *machine.Call) machine.Value {
		c.Charge(wholeCost)
		return c.NewString(strconv.FormatInt(c.Args[0].Long(), 10))
	})
	long.add("toUnsignedString(long,int)", func(c *machine.Call) machine.Value {
		c.Charge(wholeCost)
		radix := intArg(c, 1)
		if radix < 2 || radix > 36 {
			radix = 10
		}
		return c.NewString(strconv.FormatUint(uint64(c.Args[0].Long()), radix))
	})
	long.add("bitCount(long)", func(c *machine.Call) machine.Value { return intValue(bits.OnesCount64(uint64(c.Args[0].Long()))) })
	long.add("numberOfLeadingZeros(long)", func(c *machine.Call) machine.Value {
		return intValue(bits.LeadingZeros64(uint64(c.Args[0].Long())))
	})
	double.add("toString(double)", func(c *machine.Call) machine.Value {
		c.Charge(realCost)
		return c.NewString(FormatFloat(c.Args[0].Double(), 64))
	})
	float.add("toString(float)", func(c *machine.Call) machine.Value {
		c.Charge(realCost)
		return c.NewString(FormatFloat(float64(c.Args[0].Float()), 32))
	})
	double.add("parse(String,int)", parseFloat)
	double.add("doubleToRawLongBits(double)", func(c *machine.Call) machine.Value {
		return machine.Long(int64(math.Float64bits(canonical(c.Args[0].Double()))))
	})
	double.add("longBitsToDouble(long)", func(c *machine.Call) machine.Value {
		return machine.Double(math.Float64frombits(uint64(c.Args[0].Long())))
	})
	float.add("floatToRawIntBits(float)", func(c *machine.Call) machine.Value {
		return machine.Int(int32(math.Float32bits(float32(canonical(float64(c.Args[0].Float()))))))
	})
	float.add("intBitsToFloat(int)", func(c *machine.Call) machine.Value {
		return machine.Float(math.Float32frombits(uint32(c.Args[0].Int())))
	})
}

// canonical gives every NaN the bits of Java's constant, since processors and browsers differ in the others.
func canonical(x float64) float64 {
	if math.IsNaN(x) {
		return math.Float64frombits(0x7ff8 << 48)
	}
	return x
}

func parseFloat(c *machine.Call) machine.Value {
	const exception = "java.lang.NumberFormatException"
	text := c.String(c.Args[0])
	c.Charge(wholeCost + 4*len(text))
	sign := 1
	if strings.HasPrefix(text, "-") {
		sign = -1
	}
	switch text {
	case "":
		return c.Throw(exception, "empty String")
	case "NaN", "+NaN", "-NaN":
		return machine.Double(math.NaN())
	case "Infinity", "+Infinity", "-Infinity":
		return machine.Double(math.Inf(sign))
	}
	number := text
	if strings.ContainsAny(text[len(text)-1:], "fFdD") {
		number = text[:len(text)-1]
	}
	// Go also reads "inf", "nan" and underscores.
	if value, err := strconv.ParseFloat(number, intArg(c, 1)); !errors.Is(err, strconv.ErrSyntax) && !strings.ContainsAny(number, "nN_") {
		return machine.Double(value)
	}
	if start := text[:len(text)-len(strings.TrimLeft(text, "+-0123456789."))]; strings.Count(start, ".") > 1 {
		return c.Throw(exception, "multiple points")
	}
	return c.Throw(exception, `For input string: "`+text+`"`)
}
