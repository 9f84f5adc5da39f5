package machine

import "math"

// Value is any Java value. Two references are equal if they are one object.
type Value uint64

// Null is also zero, false, and what a void native returns.
const Null Value = 0

// A reference is an object's index under this tag, so the collector and the digest need no map of types.
// As a double the tag is a NaN that no operation gives. A long that happens to bear it only keeps an object alive,
// since references are never rewritten.
const tag = 0x7ff5a3c9

func reference(index int) Value { return tag<<32 | Value(index) }

// Int also makes a byte or a short.
func Int(n int32) Value { return Value(n) }

// Long makes a long.
func Long(n int64) Value { return Value(n) }

// Char makes a char.
func Char(unit uint16) Value { return Value(unit) }

// Float makes a float.
func Float(x float32) Value { return Double(float64(x)) }

// Double makes a double.
func Double(x float64) Value { return Value(math.Float64bits(x)) }

// Bool makes a boolean.
func Bool(b bool) Value {
	if b {
		return 1
	}
	return 0
}

// Int also reads a byte, a short or a char.
func (v Value) Int() int32 { return int32(v) }

// Long reads any whole number.
func (v Value) Long() int64 { return int64(v) }

// Char reads a char.
func (v Value) Char() uint16 { return uint16(v) }

// Float reads a float.
func (v Value) Float() float32 { return float32(v.Double()) }

// Double also reads a float.
func (v Value) Double() float64 { return math.Float64frombits(uint64(v)) }

// Bool reads a boolean.
func (v Value) Bool() bool { return v != 0 }
