package native

import (
	"math"
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
)

// Go's functions are often a bit or two off, and differ between processors. Java's are nearly always the nearest double,
// so these are worked out in twice the precision and then rounded. Go's own serve for the special cases.
func addMath(k class) {
	k.exact("floor", math.Floor)
	k.exact("rint", math.RoundToEven)
	k.exact("sqrt", math.Sqrt)
	// For these two Go and Java use one algorithm.
	k.function("log1p", math.Log1p)
	k.function("expm1", math.Expm1)
	k.function("exp", func(x float64) float64 { return refined(math.Exp(x), func() wide { return wide{x, 0}.exp() }) })
	k.function("log", func(x float64) float64 { return refined(math.Log(x), func() wide { return wide{x, 0}.log() }) })
	k.function("log10", func(x float64) float64 {
		return refined(math.Log(x), func() wide { return wide{x, 0}.log().over(wide{10, 0}.log()) })
	})
	k.function("sin", func(x float64) float64 { return circular(x, math.Sin, func(sin, _ wide) wide { return sin }) })
	k.function("cos", func(x float64) float64 { return circular(x, math.Cos, func(_, cos wide) wide { return cos }) })
	k.function("tan", func(x float64) float64 { return circular(x, math.Tan, wide.over) })
	k.function("asin", func(x float64) float64 { return angle(wide{x, 0}, otherSide(x)) })
	k.function("acos", func(x float64) float64 { return angle(otherSide(x), wide{x, 0}) })
	k.operation("atan2", atan2)
	k.add("pow(double,double)", func(c *machine.Call) machine.Value {
		if c.Charge(functionCost / 6); !isSmallWhole(c.Args[1].Double()) {
			c.Charge(2 * functionCost)
		}
		return machine.Double(pow(c.Args[0].Double(), c.Args[1].Double()))
	})
	k.operation("hypot", func(x, y float64) float64 {
		return refined(math.Hypot(x, y), func() wide { return wide{math.Sqrt(product(x, x).plus(product(y, y)).high), 0} })
	})
	k.add("fma(double,double,double)", func(c *machine.Call) machine.Value {
		return machine.Double(math.FMA(c.Args[0].Double(), c.Args[1].Double(), c.Args[2].Double()))
	})
}

const functionCost = 90

func (k class) exact(name string, f func(float64) float64) {
	k.add(name+"(double)", func(c *machine.Call) machine.Value { return machine.Double(f(c.Args[0].Double())) })
}

func (k class) function(name string, f func(float64) float64) {
	k.add(name+"(double)", func(c *machine.Call) machine.Value {
		c.Charge(functionCost)
		return machine.Double(f(c.Args[0].Double()))
	})
}

func (k class) operation(name string, f func(x, y float64) float64) {
	k.add(name+"(double,double)", func(c *machine.Call) machine.Value {
		c.Charge(functionCost)
		return machine.Double(f(c.Args[0].Double(), c.Args[1].Double()))
	})
}

func ordinary(x float64) bool { return x != 0 && math.Abs(x) <= math.MaxFloat64 }

// refined keeps the rough result where it is a special case, or where the precise way overflows.
func refined(rough float64, precise func() wide) float64 {
	if ordinary(rough) {
		if result := precise().high; ordinary(result) {
			return result
		}
	}
	return rough
}

func circular(x float64, rough func(float64) float64, choose func(sin, cos wide) wide) float64 {
	if math.Abs(x) > 1e15 {
		return rough(x)
	}
	return refined(rough(x), func() wide { return choose(sinCos(x)) })
}

// otherSide is that of a right triangle whose longest is 1.
func otherSide(x float64) wide { return sum(1, x).times(sum(1, -x)).sqrt() }

// angle is atan2, corrected by one step of Newton's.
func angle(y, x wide) float64 {
	rough := math.Atan2(y.high, x.high)
	return refined(rough, func() wide {
		sin, cos := sinCos(rough)
		return wide{rough, 0}.plus(y.times(cos).minus(x.times(sin)).over(x.times(cos).plus(y.times(sin))))
	})
}

// atan2 rounds where Java's does.
func atan2(y, x float64) float64 {
	slope := math.Abs(y / x)
	if !ordinary(slope) {
		return math.Atan2(y, x)
	}
	result := angle(wide{slope, 0}, wide{1, 0})
	if x < 0 {
		result = math.Pi - (result - 1.2246467991473532e-16)
	}
	return math.Copysign(result, y)
}

func isSmallWhole(y float64) bool { return y == math.Floor(y) && y >= 0 && y <= 64 }

func pow(x, y float64) float64 {
	switch {
	case y == 2:
		return x * x
	case math.IsNaN(y), math.IsInf(y, 0) && math.Abs(x) == 1:
		return math.NaN()
	}
	rough := math.Pow(x, y)
	return math.Copysign(refined(rough, func() wide {
		if !isSmallWhole(y) {
			return wide{math.Abs(x), 0}.log().times(wide{y, 0}).exp()
		}
		// Multiplying is quicker, and keeps a result that is halfway between two doubles exact.
		power := wide{1, 0}
		for base, n := (wide{x, 0}), int(y); n > 0; base, n = base.times(base), n/2 {
			if n%2 == 1 {
				power = power.times(base)
			}
		}
		return power
	}), rough)
}

// strictLog rounds each step as fdlibm's logarithm does, since a seeded Random's Gaussians depend on its last bit.
func strictLog(x float64) float64 {
	if x <= 0 || !ordinary(x) {
		return math.Log(x)
	}
	fraction, power := math.Frexp(x)
	top := math.Float64bits(fraction) >> 32 & 0xfffff
	if top < 0x6a09c {
		fraction, power = 2*fraction, power-1
	}
	f, k := fraction-1, float64(power)
	high, low := float64(k*6.93147180369123816490e-01), float64(k*1.90821492927058770002e-10)
	if (top+2)&0xfffff < 3 {
		return high - ((float64(f*f*(0.5-float64(0.33333333333333333*f))) - low) - f)
	}
	s := f / (2 + f)
	z := s * s
	series := float64(z*polynomial(z*z, 6.666666666666735130e-01, 2.857142874366239149e-01, 1.818357216161805012e-01, 1.479819860511658591e-01)) +
		float64(z*z*polynomial(z*z, 3.999999999940941908e-01, 2.222219843214978396e-01, 1.531383769920937332e-01))
	if half := float64(0.5 * f * f); top >= 0x6147a && top <= 0x6b851 {
		return high - ((half - (float64(s*(half+series)) + low)) - f)
	}
	return high - ((float64(s*(f-series)) - low) - f)
}

func polynomial(x float64, coefficients ...float64) (value float64) {
	for _, coefficient := range slices.Backward(coefficients) {
		value = coefficient + float64(x*value)
	}
	return value
}
