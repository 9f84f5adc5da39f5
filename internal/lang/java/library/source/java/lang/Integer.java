package java.lang;

public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff, SIZE = 32, BYTES = 4;

    private final int value;

    public Integer(int value) { this.value = value; }
    public Integer(String text) throws NumberFormatException { this(parseInt(text)); }

    public static native Integer valueOf(int value);
    public static Integer valueOf(String text) throws NumberFormatException { return parseInt(text); }
    public static Integer valueOf(String text, int radix) throws NumberFormatException { return parseInt(text, radix); }
    public static Integer decode(String text) throws NumberFormatException { return (int) Numerals.decode(text, MAX_VALUE); }
    public static int parseInt(String text) throws NumberFormatException { return (int) Numerals.parse(text, 10, MAX_VALUE); }
    public static int parseInt(String text, int radix) throws NumberFormatException { return (int) Numerals.parse(text, radix, MAX_VALUE); }

    public static int parseInt(CharSequence text, int begin, int end, int radix) throws NumberFormatException {
        return parseInt(text.subSequence(begin, end).toString(), radix);
    }

    public static int parseUnsignedInt(String text) throws NumberFormatException { return parseUnsignedInt(text, 10); }

    public static int parseUnsignedInt(String text, int radix) throws NumberFormatException {
        return (int) Numerals.parseUnsigned(text, radix, SIZE);
    }

    public static Integer getInteger(String property) { return getInteger(property, null); }
    public static Integer getInteger(String property, int otherwise) { return getInteger(property, valueOf(otherwise)); }

    public static Integer getInteger(String property, Integer otherwise) {
        Long found = Long.getLong(property);
        return found == null || found.longValue() != found.intValue() ? otherwise : valueOf(found.intValue());
    }

    public static String toString(int value) { return Long.toString(value); }
    public static String toString(int value, int radix) { return Long.toString(value, radix); }
    public static String toUnsignedString(int value) { return toUnsignedString(value, 10); }
    public static String toUnsignedString(int value, int radix) { return Long.toString(toUnsignedLong(value), radix); }
    public static String toHexString(int value) { return toUnsignedString(value, 16); }
    public static String toOctalString(int value) { return toUnsignedString(value, 8); }
    public static String toBinaryString(int value) { return toUnsignedString(value, 2); }
    public static long toUnsignedLong(int value) { return value & 0xffffffffL; }

    public static int hashCode(int value) { return value; }
    public static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int compareUnsigned(int a, int b) { return compare(a + MIN_VALUE, b + MIN_VALUE); }
    public static int divideUnsigned(int a, int b) { return (int) (toUnsignedLong(a) / toUnsignedLong(b)); }
    public static int remainderUnsigned(int a, int b) { return (int) (toUnsignedLong(a) % toUnsignedLong(b)); }
    public static int signum(int value) { return compare(value, 0); }
    public static int sum(int a, int b) { return a + b; }
    public static int max(int a, int b) { return a >= b ? a : b; }
    public static int min(int a, int b) { return a <= b ? a : b; }

    public static int bitCount(int value) { return Long.bitCount(toUnsignedLong(value)); }
    public static int highestOneBit(int value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    public static int lowestOneBit(int value) { return value & -value; }
    public static int numberOfLeadingZeros(int value) { return Long.numberOfLeadingZeros(value & 0xffffffffL) - 32; }
    public static int numberOfTrailingZeros(int value) { return bitCount(~value & value - 1); }
    public static int rotateLeft(int value, int distance) { return value << distance | value >>> -distance; }
    public static int rotateRight(int value, int distance) { return rotateLeft(value, -distance); }
    public static int reverse(int value) { return (int) (Long.reverse(value) >> 32); }
    public static int reverseBytes(int value) { return (int) (Long.reverseBytes(value) >> 32); }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return Long.toString(value); }
    public int hashCode() { return value; }
    public boolean equals(Object other) { return other instanceof Integer that && value == that.value; }
    public int compareTo(Integer anotherInteger) { return value < anotherInteger.value ? -1 : value == anotherInteger.value ? 0 : 1; }
}
