package java.lang;

import java.util.concurrent.ThreadLocalRandom;

public final class Math {
    public static final double E = 2.718281828459045, PI = 3.141592653589793;

    private Math() {}

    public static int abs(int a) { return a < 0 ? -a : a; }
    public static long abs(long a) { return a < 0 ? -a : a; }
    public static float abs(float a) { return a <= 0 ? 0 - a : a; }
    public static double abs(double a) { return a <= 0 ? 0 - a : a; }
    public static int max(int a, int b) { return a >= b ? a : b; }
    public static long max(long a, long b) { return a >= b ? a : b; }
    public static float max(float a, float b) { return (float) max((double) a, b); }
    public static double max(double a, double b) { return a > b || a != a ? a : a == 0 && b == 0 ? a + b : b; }
    public static int min(int a, int b) { return a <= b ? a : b; }
    public static long min(long a, long b) { return a <= b ? a : b; }
    public static float min(float a, float b) { return (float) min((double) a, b); }
    public static double min(double a, double b) { return -max(-a, -b); }
    public static float signum(float a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    public static double signum(double a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    public static float copySign(float size, float sign) { return (float) copySign((double) size, sign); }
    public static double copySign(double size, double sign) { return Double.doubleToRawLongBits(sign) < 0 ? -abs(size) : abs(size); }

    public static native double floor(double a);
    public static native double rint(double a);
    public static double ceil(double a) { return -floor(-a); }
    public static long round(double a) { return (long) roundHalfUp(a); }
    public static int round(float a) { return (int) roundHalfUp(a); }

    private static double roundHalfUp(double a) {
        double below = floor(a);
        return a - below >= 0.5 ? below + 1 : below;
    }

    public static native double sqrt(double a);
    public static native double pow(double a, double b);
    public static native double exp(double a);
    public static native double expm1(double a);
    public static native double log(double a);
    public static native double log10(double a);
    public static native double log1p(double a);
    public static native double sin(double a);
    public static native double cos(double a);
    public static native double tan(double a);
    public static native double asin(double a);
    public static native double acos(double a);
    public static native double atan2(double y, double x);
    public static native double hypot(double x, double y);
    public static native double fma(double a, double b, double c);
    public static float fma(float a, float b, float c) { return (float) fma((double) a, b, c); }
    public static double atan(double a) { return atan2(a, 1); }
    public static double toRadians(double degrees) { return degrees * (PI / 180); }
    public static double toDegrees(double radians) { return radians * (180 / PI); }
    public static double random() { return ThreadLocalRandom.current().nextDouble(); }

    /** Kahan's way, which is Java's to the last bit: a guess from the exponent, a rational step, and one of Newton's. */
    public static double cbrt(double a) {
        if (a == 0 || !Double.isFinite(a)) return a;
        if (a < 0) return -cbrt(-a);
        if (a < Double.MIN_NORMAL) return cbrt(a * 0x1p54) / 0x1p18;
        double root = Double.longBitsToDouble((Double.doubleToLongBits(a) >> 32) / 3 + 715094163 << 32),
            s = 19.0 / 35 + root * root / a * root;
        root *= 5.0 / 14 + 45.0 / 28 / (s + 99.0 / 70 - 864.0 / 1225 / s);
        root = Double.longBitsToDouble((Double.doubleToLongBits(root) >> 32) + 1 << 32);
        double quotient = a / (root * root);
        return root + root * ((quotient - root) / (root + root + quotient));
    }

    public static double sinh(double a) {
        double t = expm1(abs(a));
        return copySign(0.5 * (abs(a) < 1 ? 2 * t - t * t / (t + 1) : abs(a) < 22 ? t + t / (t + 1) : t), a);
    }

    public static double cosh(double a) {
        double t = expm1(abs(a)), grown = exp(abs(a));
        return abs(a) < 0.3466 ? 1 + t * t / (2 * (1 + t)) : 0.5 * grown + 0.5 / grown;
    }

    public static double tanh(double a) {
        double t = expm1(abs(a) < 1 ? -2 * abs(a) : 2 * abs(a));
        return copySign(abs(a) < 1 ? -t / (t + 2) : 1 - 2 / (t + 2), a);
    }

    public static double IEEEremainder(double a, double b) {
        if (Double.isInfinite(b) && Double.isFinite(a)) return a;
        double size = abs(b), rest = abs(a) % (2 * size);
        if (rest > size / 2) rest = rest - size >= size / 2 ? rest - size - size : rest - size;
        return copySign(1, a) * rest;
    }

    public static int getExponent(double a) { return (int) (Double.doubleToRawLongBits(a) >> 52 & 0x7ff) - 1023; }
    public static int getExponent(float a) { return (Float.floatToRawIntBits(a) >> 23 & 0xff) - 127; }
    public static double scalb(double a, int scale) { return a * pow(2, scale / 2) * pow(2, scale - scale / 2); }
    public static float scalb(float a, int scale) { return (float) scalb((double) a, scale); }
    public static double ulp(double a) { return Double.isFinite(a) ? pow(2, max(getExponent(a), -1022) - 52) : abs(a); }
    public static float ulp(float a) { return Float.isFinite(a) ? (float) pow(2, max(getExponent(a), -126) - 23) : abs(a); }

    public static double nextUp(double a) {
        return a <= Double.MAX_VALUE ? Double.longBitsToDouble(Double.doubleToRawLongBits(a + 0.0) + (a >= 0 ? 1 : -1)) : a;
    }

    public static float nextUp(float a) {
        return a <= Float.MAX_VALUE ? Float.intBitsToFloat(Float.floatToRawIntBits(a + 0f) + (a >= 0 ? 1 : -1)) : a;
    }

    public static double nextDown(double a) { return -nextUp(-a); }
    public static float nextDown(float a) { return -nextUp(-a); }

    public static double nextAfter(double a, double toward) {
        return a < toward ? nextUp(a) : a > toward ? nextDown(a) : a == toward ? toward : Double.NaN;
    }

    public static float nextAfter(float a, double toward) {
        return a < toward ? nextUp(a) : a > toward ? nextDown(a) : a == toward ? (float) toward : Float.NaN;
    }

    public static int floorDiv(int a, int b) { return (int) floorDiv((long) a, (long) b); }
    public static long floorDiv(long a, int b) { return floorDiv(a, (long) b); }
    public static long floorDiv(long a, long b) { return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b; }
    public static int floorMod(int a, int b) { return (int) floorMod((long) a, (long) b); }
    public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
    public static long floorMod(long a, long b) { return (a ^ b) < 0 && a % b != 0 ? a % b + b : a % b; }

    public static int toIntExact(long a) {
        if ((int) a != a) throw new ArithmeticException("integer overflow");
        return (int) a;
    }

    private static long unless(boolean overflowed, long result) {
        if (overflowed) throw new ArithmeticException("long overflow");
        return result;
    }

    public static int addExact(int a, int b) { return toIntExact((long) a + b); }
    public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
    public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
    public static int incrementExact(int a) { return addExact(a, 1); }
    public static int decrementExact(int a) { return addExact(a, -1); }
    public static int negateExact(int a) { return subtractExact(0, a); }
    public static long addExact(long a, long b) { return unless(((a ^ a + b) & (b ^ a + b)) < 0, a + b); }
    public static long subtractExact(long a, long b) { return unless(((a ^ b) & (a ^ a - b)) < 0, a - b); }
    public static long multiplyExact(long a, int b) { return multiplyExact(a, (long) b); }
    public static long multiplyExact(long a, long b) { return unless(b != 0 && (a * b / b != a || b == -1 && a == Long.MIN_VALUE), a * b); }
    public static long incrementExact(long a) { return addExact(a, 1); }
    public static long decrementExact(long a) { return addExact(a, -1); }
    public static long negateExact(long a) { return subtractExact(0, a); }
    public static long multiplyFull(int a, int b) { return (long) a * b; }

    public static long multiplyHigh(long a, long b) {
        long lowA = a & 0xffffffffL, lowB = b & 0xffffffffL, middle = (a >> 32) * lowB + (lowA * lowB >>> 32);
        return (a >> 32) * (b >> 32) + (middle >> 32) + ((middle & 0xffffffffL) + lowA * (b >> 32) >> 32);
    }

    public static int absExact(int a) {
        if (a == Integer.MIN_VALUE) throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
        return abs(a);
    }

    public static long absExact(long a) {
        if (a == Long.MIN_VALUE) throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
        return abs(a);
    }
}
