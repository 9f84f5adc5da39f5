package native

import "math"

// A wide number is the sum of a double and a much smaller one, which makes about 106 bits. The conversions to float64
// keep Go from fusing operations, which it does only on some processors.
type wide struct{ high, low float64 }

func sum(a, b float64) wide {
	high := a + b
	part := high - a
	return wide{high, (a - (high - part)) + (b - part)}
}

// product is Dekker's, since WebAssembly has no fused multiplication.
func product(a, b float64) wide {
	high := float64(a * b)
	a1, a2 := halves(a)
	b1, b2 := halves(b)
	return wide{high, a1*b1 - high + a1*b2 + a2*b1 + a2*b2}
}

func halves(x float64) (high, low float64) {
	spread := float64(x * (1<<27 + 1))
	high = spread - (spread - x)
	return high, x - high
}

func (a wide) plus(b wide) wide {
	s := sum(a.high, b.high)
	return sum(s.high, s.low+a.low+b.low)
}

func (a wide) minus(b wide) wide { return a.plus(wide{-b.high, -b.low}) }

func (a wide) times(b wide) wide {
	p := product(a.high, b.high)
	return sum(p.high, p.low+float64(a.high*b.low)+float64(a.low*b.high))
}

func (a wide) over(b wide) wide {
	quotient := a.high / b.high
	return sum(quotient, a.minus(b.times(wide{quotient, 0})).high/b.high)
}

func (a wide) sqrt() wide {
	root := math.Sqrt(a.high)
	if !ordinary(root) {
		return wide{root, 0}
	}
	return sum(root, a.minus(product(root, root)).high/(2*root))
}

func (a wide) scaled(power int) wide {
	return wide{math.Ldexp(a.high, power), math.Ldexp(a.low, power)}
}

func ln2() wide { return wide{math.Ln2, 2.3190468138462996e-17} }

// series adds to a first term those after it. Each is the one before, times a factor, over the divisor of its number.
func series(term, factor wide, divisor func(n float64) float64) wide {
	total, n := term, 1.0
	for ; math.Abs(term.high) > 1e-4*math.Abs(total.high); n++ {
		term = term.times(factor).over(wide{divisor(n), 0})
		total = total.plus(term)
	}
	// The rest is too small for its own rounding to show.
	rest := 0.0
	for small := term.high; math.Abs(small) > 1e-22*math.Abs(total.high); n++ {
		small *= factor.high / divisor(n)
		rest += float64(small)
	}
	return total.plus(wide{rest, 0})
}

func (a wide) exp() wide {
	twos := math.Round(a.high / math.Ln2)
	rest := a.minus(ln2().times(wide{twos, 0}))
	return series(rest, rest, func(n float64) float64 { return n + 1 }).plus(wide{1, 0}).scaled(int(twos))
}

// log corrects Go's by one step of Newton's.
func (a wide) log() wide {
	_, twos := math.Frexp(a.high / math.Sqrt2)
	a = a.scaled(-twos)
	rough := math.Log(a.high)
	excess := a.times(wide{-rough, 0}.exp()).plus(wide{-1, 0})
	return ln2().times(wide{float64(twos), 0}).plus(wide{rough, 0}).plus(excess)
}

func sinCos(x float64) (sin, cos wide) {
	quarters, rest := math.Round(x/(math.Pi/2)), wide{x, 0}
	for _, part := range [...]float64{math.Pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33} {
		whole := product(quarters, part)
		rest = rest.minus(wide{whole.high, 0}).minus(wide{whole.low, 0})
	}
	square := rest.times(rest)
	sin = series(rest, square, func(n float64) float64 { return -2 * n * (2*n + 1) })
	cos = series(wide{1, 0}, square, func(n float64) float64 { return -2 * n * (2*n - 1) })
	for range int64(quarters) & 3 {
		sin, cos = cos, wide{-sin.high, -sin.low}
	}
	return sin, cos
}
