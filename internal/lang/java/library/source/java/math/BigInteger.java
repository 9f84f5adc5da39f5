package java.math;

import java.util.HexFormat;
import java.util.Random;
import playground.internal.Machine;

public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = ofHex("0"), ONE = ofHex("1"), TWO = ofHex("2"), TEN = ofHex("a");

    /** In lower case, signed and without leading zeros, so that equal numbers have equal text. */
    private String hex;

    private BigInteger() {}
    public BigInteger(String text) { this(text, 10); }

    public BigInteger(byte[] bytes) {
        hex = (bytes.length > 0 && bytes[0] < 0 ? unsigned(bytes).subtract(ONE.shiftLeft(8 * bytes.length))
            : unsigned(nonEmpty(bytes))).hex;
    }

    public BigInteger(String text, int radix) {
        if (radix < 2 || radix > 36) throw new NumberFormatException("Radix out of range");
        int sign = Math.max(text.lastIndexOf('-'), text.lastIndexOf('+'));
        if (sign > 0) throw new NumberFormatException("Illegal embedded sign character");
        if (text.length() == sign + 1) throw new NumberFormatException("Zero length BigInteger");
        hex = convert(text, radix, 16);
        if (hex != null) return;
        // Java's complaint quotes the group of digits that it was reading.
        int group = Integer.toString(Integer.MAX_VALUE, radix).length() - 1;
        for (int at = sign + 1, end; at < text.length(); at = end) {
            end = at + (text.length() - at - 1) % group + 1;
            Integer.parseInt(text.substring(at, end), radix);
        }
        throw Machine.unsupported("BigInteger of digits outside ASCII");
    }

    public BigInteger(int signum, byte[] magnitude) {
        if (signum < -1 || signum > 1) throw new NumberFormatException("Invalid signum value");
        BigInteger size = unsigned(magnitude);
        if (signum == 0 && size.signum() != 0) throw new NumberFormatException("signum-magnitude mismatch");
        hex = (signum < 0 ? size.negate() : size).hex;
    }

    public BigInteger(int bits, Random random) {
        if (bits < 0) throw new IllegalArgumentException("numBits must be non-negative");
        byte[] bytes = new byte[(bits + 7) / 8];
        random.nextBytes(bytes);
        hex = unsigned(bytes).and(ONE.shiftLeft(bits).subtract(ONE)).hex;
    }

    /** Null if the text is no number. */
    private static native String convert(String text, int fromRadix, int toRadix);
    /** The operator is Java's own, with one character for a shift. */
    private static native String calculate(String a, char operator, String b);
    private static native long lowBits(String hex);

    private static BigInteger ofHex(String hex) {
        BigInteger number = new BigInteger();
        number.hex = hex;
        return number;
    }

    private static byte[] nonEmpty(byte[] bytes) {
        if (bytes.length == 0) throw new NumberFormatException("Zero length BigInteger");
        return bytes;
    }

    private static BigInteger unsigned(byte[] bytes) { return new BigInteger("0" + HexFormat.of().formatHex(bytes), 16); }
    private BigInteger apply(char operator, BigInteger other) { return ofHex(calculate(hex, operator, other.hex)); }

    private static BigInteger divisor(BigInteger number) {
        if (number.signum() == 0) throw new ArithmeticException("BigInteger divide by zero");
        return number;
    }

    public static BigInteger valueOf(long value) { return ofHex(Long.toString(value, 16)); }

    public BigInteger add(BigInteger other) { return apply('+', other); }
    public BigInteger subtract(BigInteger other) { return apply('-', other); }
    public BigInteger multiply(BigInteger other) { return apply('*', other); }
    public BigInteger divide(BigInteger other) { return apply('/', divisor(other)); }
    public BigInteger remainder(BigInteger other) { return apply('%', divisor(other)); }
    public BigInteger[] divideAndRemainder(BigInteger other) { return new BigInteger[] {divide(other), remainder(other)}; }
    public BigInteger negate() { return ZERO.subtract(this); }
    public BigInteger abs() { return signum() < 0 ? negate() : this; }
    public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
    public int signum() { return hex.charAt(0) == '-' ? -1 : hex.charAt(0) == '0' ? 0 : 1; }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.signum() <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.signum() < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        if (exponent <= 1) return exponent == 0 ? ONE : this;
        BigInteger half = pow(exponent / 2), square = half.multiply(half);
        return exponent % 2 == 0 ? square : square.multiply(this);
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        BigInteger base = exponent.signum() < 0 ? modInverse(modulus) : mod(modulus), power = ONE.mod(modulus);
        for (char bit : exponent.abs().toString(2).toCharArray()) {
            power = power.multiply(power).remainder(modulus);
            if (bit == '1') power = power.multiply(base).remainder(modulus);
        }
        return power;
    }

    public BigInteger modInverse(BigInteger modulus) {
        BigInteger a = mod(modulus), b = modulus, x = ONE, y = ZERO;
        while (b.signum() != 0) {
            BigInteger rest = a.remainder(b), next = x.subtract(a.divide(b).multiply(y));
            a = b;
            b = rest;
            x = y;
            y = next;
        }
        if (!a.equals(ONE)) throw new ArithmeticException("BigInteger not invertible.");
        return x.mod(modulus);
    }

    public BigInteger gcd(BigInteger other) {
        BigInteger a = this, b = other;
        while (b.signum() != 0) b = a.remainder(a = b);
        return a.abs();
    }

    public BigInteger sqrt() {
        if (signum() < 0) throw new ArithmeticException("Negative BigInteger");
        BigInteger root = ONE.shiftLeft(bitLength() / 2 + 1);
        while (root.multiply(root).compareTo(this) > 0) root = root.add(divide(root)).shiftRight(1);
        return root;
    }

    /** Miller and Rabin's test, which these witnesses make exact up to 24 digits. */
    public boolean isProbablePrime(int certainty) {
        if (certainty <= 0) return true;
        BigInteger number = abs(), last = number.subtract(ONE);
        if (last.signum() <= 0) return false;
        int twos = last.getLowestSetBit();
        for (int prime : new int[] {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41}) {
            BigInteger witness = valueOf(prime);
            if (number.remainder(witness).signum() == 0) return number.equals(witness);
            BigInteger power = witness.modPow(last.shiftRight(twos), number);
            if (power.equals(ONE)) continue;
            for (int i = 1; i < twos && !power.equals(last); i++) power = power.multiply(power).remainder(number);
            if (!power.equals(last)) return false;
        }
        return true;
    }

    public BigInteger nextProbablePrime() {
        if (signum() < 0) throw new ArithmeticException("start < 0: " + this);
        BigInteger candidate = add(ONE);
        while (!candidate.isProbablePrime(1)) candidate = candidate.add(ONE);
        return candidate;
    }

    public BigInteger and(BigInteger other) { return apply('&', other); }
    public BigInteger or(BigInteger other) { return apply('|', other); }
    public BigInteger xor(BigInteger other) { return apply('^', other); }
    public BigInteger not() { return negate().subtract(ONE); }
    public BigInteger andNot(BigInteger other) { return and(other.not()); }
    public BigInteger shiftLeft(int distance) { return apply(distance < 0 ? '>' : '<', valueOf(Math.abs((long) distance))); }
    public BigInteger shiftRight(int distance) { return apply(distance < 0 ? '<' : '>', valueOf(Math.abs((long) distance))); }
    public boolean testBit(int index) { return and(bit(index)).signum() != 0; }
    public BigInteger setBit(int index) { return or(bit(index)); }
    public BigInteger clearBit(int index) { return andNot(bit(index)); }
    public BigInteger flipBit(int index) { return xor(bit(index)); }
    public int getLowestSetBit() { return and(negate()).bitLength() - 1; }

    public int bitLength() {
        return signum() < 0 ? not().bitLength() : 4 * hex.length() + 28 - Integer.numberOfLeadingZeros(Character.digit(hex.charAt(0), 16));
    }

    public int bitCount() { return signum() < 0 ? not().bitCount() : toString(2).replace("0", "").length(); }

    private static BigInteger bit(int index) {
        if (index < 0) throw new ArithmeticException("Negative bit address");
        return ONE.shiftLeft(index);
    }

    public byte[] toByteArray() {
        int length = bitLength() / 8 + 1;
        return HexFormat.of().parseHex(add(bit(8 * length + 1)).setBit(8 * length + 1).hex.substring(1));
    }

    private long exact(int bits, String type) {
        if (bitLength() >= bits) throw new ArithmeticException("BigInteger out of " + type + " range");
        return longValue();
    }

    public int intValue() { return (int) lowBits(hex); }
    public long longValue() { return lowBits(hex); }
    public int intValueExact() { return (int) exact(32, "int"); }
    public long longValueExact() { return exact(64, "long"); }
    public float floatValue() { return Float.parseFloat(toString()); }
    public double doubleValue() { return Double.parseDouble(toString()); }
    public String toString() { return convert(hex, 16, 10); }
    public String toString(int radix) { return convert(hex, 16, radix < 2 || radix > 36 ? 10 : radix); }
    public int compareTo(BigInteger other) { return subtract(other).signum(); }
    public boolean equals(Object other) { return other instanceof BigInteger that && hex.equals(that.hex); }

    public int hashCode() {
        String digits = abs().hex;
        int hash = 0;
        for (int end = (digits.length() - 1) % 8 + 1; end <= digits.length(); end += 8) {
            hash = 31 * hash + (int) lowBits(digits.substring(Math.max(end - 8, 0), end));
        }
        return hash * signum();
    }
}
