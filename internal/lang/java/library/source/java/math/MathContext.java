package java.math;

import java.io.Serializable;

public final class MathContext implements Serializable {
    public static final MathContext UNLIMITED = new MathContext(0), DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN),
        DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN), DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    private final int precision;
    private final RoundingMode roundingMode;

    public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }

    public MathContext(int precision, RoundingMode roundingMode) {
        if (precision < 0) throw new IllegalArgumentException("Digits < 0");
        this.precision = precision;
        this.roundingMode = roundingMode;
    }

    public int getPrecision() { return precision; }
    public RoundingMode getRoundingMode() { return roundingMode; }

    public boolean equals(Object other) {
        return other instanceof MathContext that && precision == that.precision && roundingMode == that.roundingMode;
    }

    public int hashCode() { return precision + roundingMode.hashCode() * 59; }
    public String toString() { return "precision=" + precision + " roundingMode=" + roundingMode; }
}
