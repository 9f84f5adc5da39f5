package native

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// FormatFloat is Java 17's Double.toString, or with a size of 32 its Float.toString.
func FormatFloat(x float64, size int) string {
	switch {
	case math.IsNaN(x):
		return "NaN"
	case math.Signbit(x):
		return "-" + FormatFloat(-x, size)
	case math.IsInf(x, 0):
		return "Infinity"
	case x == 0:
		return "0.0"
	}
	digits, exponent := decimalDigits(x, size)
	suffix := ""
	if exponent < -3 || exponent >= 7 {
		suffix, exponent = "E"+strconv.Itoa(exponent), 0
	}
	if exponent < 0 {
		return "0." + strings.Repeat("0", -exponent-1) + digits
	}
	digits += strings.Repeat("0", max(exponent+2-len(digits), 0))
	return digits[:exponent+1] + "." + digits[exponent+1:] + suffix
}

// decimalDigits gives the digits of a positive number and the power of ten of the first. They are not always the
// fewest that identify it, as Go's and later Javas' are: Java 17 prints 2e23 as 1.9999999999999998E23.
func decimalDigits(x float64, size int) (digits string, exponent int) {
	_, power := math.Frexp(x)
	// The gap to the next number is two to this power.
	gap := max(power-53, -1074)
	if size == 32 {
		gap = max(power-24, -149)
	}
	var whole uint64
	if x < 1<<63 && x == math.Floor(x) {
		whole, exponent = wholeDigits(uint64(x), gap)
	} else {
		whole, exponent = generateDigits(uint64(math.Ldexp(x, -gap)), gap, x)
	}
	digits = strconv.FormatUint(whole, 10)
	return strings.TrimRight(digits, "0"), exponent + len(digits) - 1
}

// wholeDigits rounds away only the places that are smaller than a quarter of the gap.
func wholeDigits(n uint64, gap int) (whole uint64, exponent int) {
	unit := uint64(1)
	for gap > 2 && unit*10 <= 1<<(gap-2) {
		unit, exponent = unit*10, exponent+1
	}
	return (n + unit/2) / unit, exponent
}

// generateDigits is Steele and White's loop: it takes digits until what is left is within a margin of the number.
func generateDigits(significand uint64, gap int, x float64) (whole uint64, exponent int) {
	fraction, power := math.Frexp(x)
	// This estimate is right or one too high.
	exponent = int(math.Floor(float64((2*fraction-1.5)*0.289529654) + 0.176091259 + float64(float64(power-1)*0.301029995663981)))
	zeros := bits.TrailingZeros64(significand)
	marginPower := gap - 1
	if significand>>zeros == 1 {
		marginPower--
	}
	// The number over ten to the exponent is rest/unit, with no more factors of two than it takes to make all three whole.
	shared := min(marginPower, exponent)
	rest := scaled(significand, max(-exponent, 0), gap-shared)
	unit, margin := scaled(1, max(exponent, 0), exponent-shared), scaled(1, max(-exponent, 0), marginPower-shared)
	ten, digit, sum := big.NewInt(10), new(big.Int), new(big.Int)
	tenUnits := new(big.Int).Mul(unit, ten)
	width := machineWidth(bits.Len64(significand)+gap-shared+fiveBits(-exponent), exponent-shared+1+fiveBits(max(exponent, 0)+1))
	var low, high bool
	for first := true; !low && !high; first = false {
		digit.QuoRem(rest, unit, rest)
		whole, exponent = whole*10+digit.Uint64(), exponent-1
		rest.Mul(rest, ten)
		wrap(margin.Mul(margin, ten), width)
		beyond := wrap(sum.Add(rest, margin), width).Cmp(tenUnits)
		low, high = rest.Cmp(margin) < 0, beyond > 0 || beyond == 0 && width == 0
		if !first && margin.Sign() <= 0 {
			low, high = true, true
		}
		if first && whole == 0 && !high {
			low = false
		} else if first && (exponent < -4 || exponent >= 7) {
			// Scientific notation shows two digits anyway.
			low, high = false, false
		}
	}
	if half := sum.Add(rest, rest).Cmp(tenUnits); high && (!low || half > 0 || half == 0 && whole%2 == 1) {
		whole++
	}
	return whole, exponent + 1
}

func scaled(n uint64, fives, twos int) *big.Int {
	result := new(big.Int).SetUint64(n)
	for factor := big.NewInt(5); fives > 0; fives /= 2 {
		if fives%2 == 1 {
			result.Mul(result, factor)
		}
		factor.Mul(factor, factor)
	}
	return result.Lsh(result, uint(twos))
}

// fiveBits is the length of five to a power.
func fiveBits(power int) int {
	return int(math.Ceil(float64(max(power, 0)) * (math.Ln10/math.Ln2 - 1)))
}

// machineWidth is the size of the integers in which Java does the loop, whose overflows show in the digits, or 0.
func machineWidth(restBits, unitBits int) int {
	for width := 32; width <= 64; width *= 2 {
		if max(restBits, unitBits) < width {
			return width
		}
	}
	return 0
}

func wrap(n *big.Int, width int) *big.Int {
	if width == 0 {
		return n
	}
	return n.SetInt64(lowBits(n) << (64 - width) >> (64 - width))
}
