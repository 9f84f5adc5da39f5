package org.apache.commons.lang.math;

import java.util.concurrent.ThreadLocalRandom;

public class RandomUtils {
    public static boolean nextBoolean() { return ThreadLocalRandom.current().nextBoolean(); }
    public static int nextInt() { return nextInt(Integer.MAX_VALUE); }
    public static int nextInt(int bound) { return ThreadLocalRandom.current().nextInt(bound); }
    public static long nextLong() { return ThreadLocalRandom.current().nextLong(Long.MAX_VALUE); }
    public static float nextFloat() { return ThreadLocalRandom.current().nextFloat(); }
    public static double nextDouble() { return Math.random(); }
}
