package java.lang;

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    public static final int SIZE = 8, BYTES = 1;

    private final byte value;

    public Byte(byte value) { this.value = value; }
    public Byte(String text) throws NumberFormatException { this(parseByte(text)); }

    public static native Byte valueOf(byte value);
    public static Byte valueOf(String text) throws NumberFormatException { return parseByte(text); }
    public static Byte valueOf(String text, int radix) throws NumberFormatException { return parseByte(text, radix); }
    public static Byte decode(String text) throws NumberFormatException { return (byte) Numerals.decodeNarrow(text, MAX_VALUE); }
    public static byte parseByte(String text) throws NumberFormatException { return parseByte(text, 10); }

    public static byte parseByte(String text, int radix) throws NumberFormatException {
        return (byte) Numerals.parseNarrow(text, radix, MAX_VALUE);
    }

    public static String toString(byte value) { return Long.toString(value); }
    public static int hashCode(byte value) { return value; }
    public static int compare(byte a, byte b) { return a - b; }
    public static int compareUnsigned(byte a, byte b) { return (a & 0xff) - (b & 0xff); }
    public static int toUnsignedInt(byte value) { return value & 0xff; }
    public static long toUnsignedLong(byte value) { return value & 0xff; }

    public int intValue() { return value; }
    public byte byteValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return value; }
    public boolean equals(Object other) { return other instanceof Byte that && value == that.value; }
    public int compareTo(Byte other) { return value - other.value; }
}
