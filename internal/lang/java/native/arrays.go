package native

import (
	"math"
	"math/bits"
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
)

// sortNumbers sorts a range of an array of any numeric type, by way of keys that are whole numbers.
func sortNumbers(c *machine.Call) machine.Value {
	array, from := c.Args[0], intArg(c, 1)
	key, value := sortKeys(c.ClassName(array))
	keys := make([]int64, intArg(c, 2)-from)
	c.Charge(len(keys) * bits.Len(uint(len(keys))))
	for i := range keys {
		keys[i] = key(c.Element(array, from+i))
	}
	slices.Sort(keys)
	for i, k := range keys {
		c.SetElement(array, from+i, value(k))
	}
	return machine.Null
}

// sortKeys gives the ways from the elements of an array to their keys, and back.
func sortKeys(class string) (func(machine.Value) int64, func(int64) machine.Value) {
	switch class {
	case "[J":
		return machine.Value.Long, machine.Long
	case "[D":
		return func(v machine.Value) int64 { return floatKey(v.Double()) },
			func(k int64) machine.Value { return machine.Double(keyFloat(k)) }
	case "[F":
		return func(v machine.Value) int64 { return floatKey(float64(v.Float())) },
			func(k int64) machine.Value { return machine.Float(float32(keyFloat(k))) }
	default:
		return func(v machine.Value) int64 { return int64(v.Int()) },
			func(k int64) machine.Value { return machine.Int(int32(k)) }
	}
}

// floatKey orders as Double.compare does: -0.0 comes before 0.0, and NaN last.
func floatKey(x float64) int64 {
	if math.IsNaN(x) {
		x = math.Abs(x)
	}
	return mirrorNegative(int64(math.Float64bits(x)))
}

func keyFloat(key int64) float64 { return math.Float64frombits(uint64(mirrorNegative(key))) }

func mirrorNegative(n int64) int64 { return n ^ n>>63&math.MaxInt64 }
