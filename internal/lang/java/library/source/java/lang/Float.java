package java.lang;

public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f, NEGATIVE_INFINITY = -1.0f / 0.0f, NaN = 0.0f / 0.0f;
    public static final float MAX_VALUE = 3.4028235E38f, MIN_NORMAL = 1.17549435E-38f, MIN_VALUE = 1.4E-45f;
    public static final int MAX_EXPONENT = 127, MIN_EXPONENT = -126, SIZE = 32, BYTES = 4;

    private final float value;

    public Float(float value) { this.value = value; }
    public Float(double value) { this.value = (float) value; }
    public Float(String text) throws NumberFormatException { this(parseFloat(text)); }

    public static native Float valueOf(float value);
    public static Float valueOf(String text) throws NumberFormatException { return new Float(text); }
    public static float parseFloat(String text) throws NumberFormatException { return (float) Double.parse(text.trim(), SIZE); }
    public static native String toString(float value);

    public static native int floatToRawIntBits(float value);
    public static native float intBitsToFloat(int bits);
    public static int floatToIntBits(float value) { return value != value ? 0x7fc00000 : floatToRawIntBits(value); }

    public static boolean isNaN(float value) { return value != value; }
    public static boolean isInfinite(float value) { return Double.isInfinite(value); }
    public static boolean isFinite(float value) { return Double.isFinite(value); }
    public static int hashCode(float value) { return floatToIntBits(value); }
    public static int compare(float a, float b) { return Double.compare(a, b); }
    public static float sum(float a, float b) { return a + b; }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }

    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return toString(value); }
    public int hashCode() { return hashCode(value); }
    public boolean equals(Object other) { return other instanceof Float that && compare(value, that.value) == 0; }
    public int compareTo(Float other) { return compare(value, other.value); }
}
