package java.lang;

public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64, BYTES = 8;

    private final long value;

    public Long(long value) { this.value = value; }
    public Long(String text) throws NumberFormatException { this(parseLong(text)); }

    public static native Long valueOf(long value);
    public static Long valueOf(String text) throws NumberFormatException { return parseLong(text); }
    public static Long valueOf(String text, int radix) throws NumberFormatException { return parseLong(text, radix); }
    public static Long decode(String text) throws NumberFormatException { return Numerals.decode(text, MAX_VALUE); }
    public static long parseLong(String text) throws NumberFormatException { return Numerals.parse(text, 10, MAX_VALUE); }
    public static long parseLong(String text, int radix) throws NumberFormatException { return Numerals.parse(text, radix, MAX_VALUE); }

    public static long parseLong(CharSequence text, int begin, int end, int radix) throws NumberFormatException {
        return parseLong(text.subSequence(begin, end).toString(), radix);
    }

    public static long parseUnsignedLong(String text) throws NumberFormatException { return parseUnsignedLong(text, 10); }

    public static long parseUnsignedLong(String text, int radix) throws NumberFormatException {
        return Numerals.parseUnsigned(text, radix, SIZE);
    }

    public static Long getLong(String property) { return getLong(property, null); }
    public static Long getLong(String property, long otherwise) { return getLong(property, valueOf(otherwise)); }

    public static Long getLong(String property, Long otherwise) {
        String text = property == null || property.isEmpty() ? null : System.getProperty(property);
        try {
            return text == null ? otherwise : decode(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    public static native String toString(long value);
    public static native String toUnsignedString(long value, int radix);

    public static String toString(long value, int radix) {
        return value < 0 ? "-" + toUnsignedString(-value, radix) : toUnsignedString(value, radix);
    }

    public static String toUnsignedString(long value) { return toUnsignedString(value, 10); }
    public static String toHexString(long value) { return toUnsignedString(value, 16); }
    public static String toOctalString(long value) { return toUnsignedString(value, 8); }
    public static String toBinaryString(long value) { return toUnsignedString(value, 2); }

    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }
    public static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int compareUnsigned(long a, long b) { return compare(a + MIN_VALUE, b + MIN_VALUE); }
    public static long remainderUnsigned(long a, long b) { return a - divideUnsigned(a, b) * b; }
    public static int signum(long value) { return compare(value, 0); }
    public static long sum(long a, long b) { return a + b; }
    public static long max(long a, long b) { return a >= b ? a : b; }
    public static long min(long a, long b) { return a <= b ? a : b; }

    public static long divideUnsigned(long a, long b) {
        long quotient = b < 0 ? 0 : (a >>> 1) / b << 1;
        return compareUnsigned(a - quotient * b, b) >= 0 ? quotient + 1 : quotient;
    }

    public static native int bitCount(long value);
    public static native int numberOfLeadingZeros(long value);
    public static long highestOneBit(long value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    public static long lowestOneBit(long value) { return value & -value; }
    public static int numberOfTrailingZeros(long value) { return bitCount(~value & value - 1); }
    public static long rotateLeft(long value, int distance) { return value << distance | value >>> -distance; }
    public static long rotateRight(long value, int distance) { return rotateLeft(value, -distance); }
    public static long reverse(long value) { return reverseGroups(value, 1); }
    public static long reverseBytes(long value) { return reverseGroups(value, 8); }

    private static long reverseGroups(long value, int width) {
        long reversed = 0;
        for (int at = 0; at < SIZE; at += width) reversed = reversed << width | value >>> at & (1 << width) - 1;
        return reversed;
    }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Long that && value == that.value; }
    public int compareTo(Long anotherLong) { return compare(value, anotherLong.value); }
}
