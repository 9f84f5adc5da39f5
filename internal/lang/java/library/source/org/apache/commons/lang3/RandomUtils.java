package org.apache.commons.lang3;

import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

public class RandomUtils {
    private static Random random() { return ThreadLocalRandom.current(); }

    private static void check(double start, double end) {
        if (end < start) throw new IllegalArgumentException("Start value must be smaller or equal to end value.");
        if (start < 0) throw new IllegalArgumentException("Both range values must be non-negative.");
    }

    public static boolean nextBoolean() { return random().nextBoolean(); }
    public static int nextInt() { return nextInt(0, Integer.MAX_VALUE); }
    public static int nextInt(int start, int end) { return (int) nextLong(start, end); }
    public static long nextLong() { return nextLong(0, Long.MAX_VALUE); }
    public static float nextFloat() { return nextFloat(0, Float.MAX_VALUE); }
    public static float nextFloat(float start, float end) { return (float) nextDouble(start, end); }
    public static double nextDouble() { return nextDouble(0, Double.MAX_VALUE); }

    public static long nextLong(long start, long end) {
        check(start, end);
        return start == end ? start : random().nextLong(start, end);
    }

    public static double nextDouble(double start, double end) {
        check(start, end);
        return start + (end - start) * random().nextDouble();
    }

    public static byte[] nextBytes(int count) {
        if (count < 0) throw new IllegalArgumentException("Count cannot be negative.");
        byte[] bytes = new byte[count];
        random().nextBytes(bytes);
        return bytes;
    }
}
