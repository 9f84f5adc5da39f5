package java.lang;

public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    public static final int SIZE = 16, BYTES = 2;

    private final short value;

    public Short(short value) { this.value = value; }
    public Short(String text) throws NumberFormatException { this(parseShort(text)); }

    public static native Short valueOf(short value);
    public static Short valueOf(String text) throws NumberFormatException { return parseShort(text); }
    public static Short valueOf(String text, int radix) throws NumberFormatException { return parseShort(text, radix); }
    public static Short decode(String text) throws NumberFormatException { return (short) Numerals.decodeNarrow(text, MAX_VALUE); }
    public static short parseShort(String text) throws NumberFormatException { return parseShort(text, 10); }

    public static short parseShort(String text, int radix) throws NumberFormatException {
        return (short) Numerals.parseNarrow(text, radix, MAX_VALUE);
    }

    public static String toString(short value) { return Long.toString(value); }
    public static int hashCode(short value) { return value; }
    public static int compare(short a, short b) { return a - b; }
    public static int compareUnsigned(short a, short b) { return (char) a - (char) b; }
    public static int toUnsignedInt(short value) { return (char) value; }
    public static long toUnsignedLong(short value) { return (char) value; }
    public static short reverseBytes(short value) { return (short) (value << 8 | value >> 8 & 0xff); }

    public int intValue() { return value; }
    public short shortValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return value; }
    public boolean equals(Object other) { return other instanceof Short that && value == that.value; }
    public int compareTo(Short other) { return value - other.value; }
}
