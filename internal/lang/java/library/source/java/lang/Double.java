package java.lang;

public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0.0, NEGATIVE_INFINITY = -1.0 / 0.0, NaN = 0.0 / 0.0;
    public static final double MAX_VALUE = 1.7976931348623157E308, MIN_NORMAL = 2.2250738585072014E-308, MIN_VALUE = 4.9E-324;
    public static final int MAX_EXPONENT = 1023, MIN_EXPONENT = -1022, SIZE = 64, BYTES = 8;

    private final double value;

    public Double(double value) { this.value = value; }
    public Double(String text) throws NumberFormatException { this(parseDouble(text)); }

    public static native Double valueOf(double value);
    public static Double valueOf(String text) throws NumberFormatException { return new Double(text); }
    public static double parseDouble(String text) throws NumberFormatException { return parse(text.trim(), SIZE); }
    static native double parse(String text, int size);
    public static native String toString(double value);

    public static String toHexString(double value) {
        if (!isFinite(value)) return toString(value);
        long bits = doubleToRawLongBits(value);
        String fraction = Long.toHexString(bits & (1L << 52) - 1 | 1L << 52).substring(1).replaceFirst("0{1,12}$", "");
        int exponent = value == 0 ? 0 : Math.max(Math.getExponent(value), MIN_EXPONENT);
        return (bits < 0 ? "-0x" : "0x") + (Math.abs(value) < MIN_NORMAL ? "0." : "1.") + fraction + "p" + exponent;
    }

    public static native long doubleToRawLongBits(double value);
    public static native double longBitsToDouble(long bits);
    public static long doubleToLongBits(double value) { return value != value ? 0x7ff8000000000000L : doubleToRawLongBits(value); }

    public static boolean isNaN(double value) { return value != value; }
    public static boolean isInfinite(double value) { return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY; }
    public static boolean isFinite(double value) { return value >= -MAX_VALUE && value <= MAX_VALUE; }
    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }

    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }

    public static double sum(double a, double b) { return a + b; }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }

    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Double that && compare(value, that.value) == 0; }
    public int compareTo(Double other) { return compare(value, other.value); }
}
