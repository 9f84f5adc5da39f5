package java.math;

public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3, ROUND_HALF_UP = 4, ROUND_HALF_DOWN = 5,
        ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;
    public static final BigDecimal ZERO = new BigDecimal(BigInteger.ZERO), ONE = new BigDecimal(BigInteger.ONE),
        TEN = new BigDecimal(BigInteger.TEN);

    private final BigInteger unscaled;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) {
        this.unscaled = unscaled;
        this.scale = scale;
    }

    private BigDecimal(BigDecimal value) { this(value.unscaled, value.scale); }
    public BigDecimal(BigInteger value) { this(value, 0); }
    public BigDecimal(int value) { this((long) value); }
    public BigDecimal(long value) { this(BigInteger.valueOf(value), 0); }
    public BigDecimal(double value) { this(exactly(value)); }
    public BigDecimal(String text) { this(parse(text)); }
    public BigDecimal(char[] text) { this(new String(text)); }
    public BigDecimal(BigInteger value, MathContext context) { this(new BigDecimal(value).round(context)); }
    public BigDecimal(long value, MathContext context) { this(valueOf(value).round(context)); }
    public BigDecimal(double value, MathContext context) { this(exactly(value).round(context)); }
    public BigDecimal(String text, MathContext context) { this(parse(text).round(context)); }

    public static BigDecimal valueOf(long value) { return new BigDecimal(value); }
    public static BigDecimal valueOf(long unscaled, int scale) { return new BigDecimal(BigInteger.valueOf(unscaled), scale); }
    public static BigDecimal valueOf(double value) { return parse(Double.toString(value)); }

    private static BigDecimal parse(String text) {
        if (text.isEmpty()) throw new NumberFormatException();
        int first = text.startsWith("-") || text.startsWith("+") ? 1 : 0, point = -1, end = first;
        for (char c; end < text.length() && ((c = text.charAt(end)) | 32) != 'e'; end++) {
            if (c >= '0' && c <= '9') continue;
            if (c != '.') {
                throw new NumberFormatException("Character " + c
                    + " is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark.");
            }
            if (point >= 0) throw new NumberFormatException("Character array contains more than one decimal point.");
            point = end;
        }
        if (end - first == (point < 0 ? 0 : 1)) throw new NumberFormatException("No digits found.");
        int exponent = end == text.length() ? 0 : Integer.parseInt(text.substring(end + 1));
        return new BigDecimal(new BigInteger(text.substring(0, end).replace(".", "")), (point < 0 ? 0 : end - point - 1) - exponent);
    }

    private static BigDecimal exactly(double value) {
        if (!Double.isFinite(value)) throw new NumberFormatException("Infinite or NaN");
        if (value == 0) return ZERO;
        int exponent = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - 52;
        long significand = (long) Math.scalb(value, -exponent);
        int zeros = Long.numberOfTrailingZeros(significand);
        BigInteger odd = BigInteger.valueOf(significand >> zeros);
        exponent += zeros;
        return exponent >= 0 ? new BigDecimal(odd.shiftLeft(exponent))
            : new BigDecimal(odd.multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent);
    }

    private static BigInteger withZeros(BigInteger value, int zeros) {
        return zeros <= 0 ? value : value.multiply(new BigInteger("1".concat("0".repeat(zeros))));
    }

    private BigInteger alignedWith(BigDecimal other) { return withZeros(unscaled, other.scale - scale); }

    public BigDecimal add(BigDecimal other) {
        return new BigDecimal(alignedWith(other).add(other.alignedWith(this)), Math.max(scale, other.scale));
    }

    public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }
    public BigDecimal multiply(BigDecimal other) { return new BigDecimal(unscaled.multiply(other.unscaled), scale + other.scale); }
    public BigDecimal add(BigDecimal other, MathContext context) { return add(other).round(context); }
    public BigDecimal subtract(BigDecimal other, MathContext context) { return subtract(other).round(context); }
    public BigDecimal multiply(BigDecimal other, MathContext context) { return multiply(other).round(context); }
    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) { return divide(divisor, scale, mode); }
    public BigDecimal divide(BigDecimal divisor, int mode) { return divide(divisor, scale, mode); }
    public BigDecimal divide(BigDecimal divisor, int scale, int mode) { return divide(divisor, scale, RoundingMode.valueOf(mode)); }

    public BigDecimal divide(BigDecimal divisor, int newScale, RoundingMode mode) {
        if (divisor.signum() == 0) {
            throw new ArithmeticException(precision() + newScale - scale < 19 ? "/ by zero" : "BigInteger divide by zero");
        }
        int shift = newScale + divisor.scale - scale;
        BigInteger above = withZeros(unscaled, shift), below = withZeros(divisor.unscaled, -shift);
        BigInteger quotient = above.divide(below), rest = above.remainder(below);
        if (rest.signum() == 0) return new BigDecimal(quotient, newScale);
        int sign = signum() * divisor.signum(), half = rest.add(rest).abs().compareTo(below.abs());
        boolean away = switch (mode) {
            case UP -> true;
            case DOWN -> false;
            case CEILING -> sign > 0;
            case FLOOR -> sign < 0;
            case HALF_UP -> half >= 0;
            case HALF_DOWN -> half > 0;
            case HALF_EVEN -> half > 0 || half == 0 && quotient.testBit(0);
            case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
        };
        return new BigDecimal(away ? quotient.add(BigInteger.valueOf(sign)) : quotient, newScale);
    }

    private void checkDivisor(BigDecimal divisor) {
        if (divisor.signum() == 0) throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
    }

    public BigDecimal divide(BigDecimal divisor) {
        checkDivisor(divisor);
        int preferred = scale - divisor.scale;
        BigDecimal quotient = divide(divisor, preferred + divisor.unscaled.bitLength(), RoundingMode.DOWN);
        if (quotient.multiply(divisor).compareTo(this) != 0) {
            throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
        }
        return quotient.strippedTo(preferred);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        if (context.getPrecision() == 0) return divide(divisor);
        checkDivisor(divisor);
        BigDecimal quotient = divide(divisor, context.getPrecision() + 2 + divisor.magnitude() - magnitude(), RoundingMode.DOWN);
        return quotient.rounded(quotient.multiply(divisor).compareTo(this) == 0, context, scale - divisor.scale);
    }

    /** Rounds a result that was cut off beyond the precision wanted. */
    private BigDecimal rounded(boolean exact, MathContext context, int preferredScale) {
        BigDecimal result = (exact ? this : add(valueOf(signum(), scale + 1))).round(context);
        return exact && result.compareTo(this) == 0 ? result.strippedTo(preferredScale) : result;
    }

    public BigDecimal sqrt(MathContext context) {
        if (signum() < 0) throw new ArithmeticException("Attempted square root of negative BigDecimal");
        int rootScale = context.getPrecision() + Math.abs(scale) + 2;
        BigDecimal root = new BigDecimal(withZeros(unscaled, 2 * rootScale - scale).sqrt(), rootScale);
        boolean exact = root.multiply(root).compareTo(this) == 0;
        if (!exact && context.getPrecision() == 0) throw new ArithmeticException("Computed square root not exact.");
        return root.rounded(exact, context, scale / 2).strippedTo(scale / 2);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        checkDivisor(divisor);
        int preferred = scale - divisor.scale;
        return divide(divisor, 0, RoundingMode.DOWN).setScale(Math.max(preferred, 0)).strippedTo(preferred);
    }

    public BigDecimal remainder(BigDecimal divisor) { return subtract(divideToIntegralValue(divisor).multiply(divisor)); }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
        return new BigDecimal[] {divideToIntegralValue(divisor), remainder(divisor)};
    }

    public BigDecimal pow(int exponent, MathContext context) {
        return exponent < 0 ? ONE.divide(pow(-exponent), context) : pow(exponent).round(context);
    }

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > 999999999) throw new ArithmeticException("Invalid operation");
        return new BigDecimal(unscaled.pow(exponent), scale * exponent);
    }

    public BigDecimal round(MathContext context) {
        int excess = precision() - context.getPrecision();
        // Rounding 999 up leaves one digit too many.
        return excess <= 0 || context.getPrecision() == 0 ? this : setScale(scale - excess, context.getRoundingMode()).round(context);
    }

    public BigDecimal setScale(int newScale) { return setScale(newScale, RoundingMode.UNNECESSARY); }
    public BigDecimal setScale(int newScale, int mode) { return setScale(newScale, RoundingMode.valueOf(mode)); }

    public BigDecimal setScale(int newScale, RoundingMode mode) {
        return newScale >= scale ? new BigDecimal(withZeros(unscaled, newScale - scale), newScale) : divide(ONE, newScale, mode);
    }

    public BigDecimal stripTrailingZeros() { return signum() == 0 ? ZERO : strippedTo(Integer.MIN_VALUE); }

    private BigDecimal strippedTo(int leastScale) {
        if (signum() == 0) return new BigDecimal(unscaled, leastScale);
        String digits = unscaled.toString();
        int zeros = 0;
        while (scale - zeros > leastScale && digits.charAt(digits.length() - 1 - zeros) == '0') zeros++;
        return setScale(scale - zeros);
    }

    public BigDecimal scaleByPowerOfTen(int places) { return new BigDecimal(unscaled, scale - places); }

    public BigDecimal movePointRight(int places) {
        return places == 0 ? this : scaleByPowerOfTen(places).setScale(Math.max(scale - places, 0));
    }

    public BigDecimal movePointLeft(int places) { return movePointRight(-places); }
    public BigDecimal negate() { return new BigDecimal(unscaled.negate(), scale); }
    public BigDecimal abs() { return signum() < 0 ? negate() : this; }
    public BigDecimal plus() { return this; }
    public BigDecimal ulp() { return valueOf(1, scale); }
    public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
    public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }
    public int signum() { return unscaled.signum(); }
    public int scale() { return scale; }
    public int precision() { return unscaled.abs().toString().length(); }
    private int magnitude() { return precision() - scale - 1; }
    public BigInteger unscaledValue() { return unscaled; }
    public BigInteger toBigInteger() { return setScale(0, RoundingMode.DOWN).unscaled; }
    public BigInteger toBigIntegerExact() { return setScale(0).unscaled; }
    public int intValue() { return toBigInteger().intValue(); }
    public long longValue() { return toBigInteger().longValue(); }
    public int intValueExact() { return (int) exact(32); }
    public long longValueExact() { return exact(64); }
    public float floatValue() { return Float.parseFloat(toString()); }
    public double doubleValue() { return Double.parseDouble(toString()); }

    private long exact(int bits) {
        if (toBigIntegerExact().bitLength() >= bits) throw new ArithmeticException("Overflow");
        return longValue();
    }

    public int compareTo(BigDecimal other) { return alignedWith(other).compareTo(other.alignedWith(this)); }

    public boolean equals(Object other) {
        return other instanceof BigDecimal that && scale == that.scale && unscaled.equals(that.unscaled);
    }

    public int hashCode() { return 31 * unscaled.hashCode() + scale; }

    public String toPlainString() {
        if (scale <= 0) return withZeros(unscaled, -scale).toString();
        String digits = unscaled.abs().toString();
        if (digits.length() <= scale) digits = "0".repeat(scale + 1 - digits.length()) + digits;
        int point = digits.length() - scale;
        return (signum() < 0 ? "-" : "") + digits.substring(0, point) + "." + digits.substring(point);
    }

    public String toString() { return scientific(1); }
    public String toEngineeringString() { return scientific(3); }

    private String scientific(int exponentStep) {
        int exponent = magnitude();
        if (scale >= 0 && exponent >= -6) return toPlainString();
        exponent -= Math.floorMod(exponent, exponentStep);
        return scaleByPowerOfTen(-exponent).toPlainString() + (exponent == 0 ? "" : (exponent > 0 ? "E+" : "E") + exponent);
    }
}
