package java.util;

import java.io.Serializable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import playground.internal.Entropy;

public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5deece66dL, MASK = (1L << 48) - 1;

    private long state;
    /** Gaussians are drawn in pairs. */
    private Double spareGaussian;

    public Random() { this(Entropy.next()); }
    public Random(long seed) { state = (seed ^ MULTIPLIER) & MASK; }

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        spareGaussian = null;
    }

    protected int next(int bits) {
        state = state * MULTIPLIER + 11 & MASK;
        return (int) (state >>> 48 - bits);
    }

    private static void requirePositive(boolean holds) { require(holds, "bound must be positive"); }
    private static void requireRange(boolean holds) { require(holds, "bound must be greater than origin"); }

    private static void require(boolean holds, String message) {
        if (!holds) throw new IllegalArgumentException(message);
    }

    public boolean nextBoolean() { return next(1) != 0; }
    public int nextInt() { return next(32); }
    public long nextLong() { return ((long) next(32) << 32) + next(32); }
    public float nextFloat() { return next(24) / (float) (1 << 24); }
    public double nextDouble() { return (((long) next(26) << 27) + next(27)) / (double) (1L << 53); }

    public int nextInt(int bound) {
        requirePositive(bound > 0);
        int drawn = next(31);
        if ((bound & bound - 1) == 0) return (int) ((long) bound * drawn >> 31);
        // Draws from the last, incomplete run of values would favour small results.
        while (drawn - drawn % bound + bound - 1 < 0) drawn = next(31);
        return drawn % bound;
    }

    public int nextInt(int origin, int bound) {
        requireRange(origin < bound);
        int drawn = nextInt(), span = bound - origin;
        if ((span & span - 1) == 0) return origin + (drawn & span - 1);
        if (span < 0) return drawn >= origin && drawn < bound ? drawn : nextInt(origin, bound);
        drawn >>>= 1;
        return drawn - drawn % span + span - 1 < 0 ? nextInt(origin, bound) : origin + drawn % span;
    }

    public long nextLong(long bound) {
        requirePositive(bound > 0);
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        requireRange(origin < bound);
        long drawn = nextLong(), span = bound - origin;
        if ((span & span - 1) == 0) return origin + (drawn & span - 1);
        if (span < 0) return drawn >= origin && drawn < bound ? drawn : nextLong(origin, bound);
        drawn >>>= 1;
        return drawn - drawn % span + span - 1 < 0 ? nextLong(origin, bound) : origin + drawn % span;
    }

    public double nextDouble(double bound) {
        require(bound > 0 && Double.isFinite(bound), "bound must be finite and positive");
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        requireRange(origin < bound && Double.isFinite(bound - origin));
        return Math.min(nextDouble() * (bound - origin) + origin, Math.nextDown(bound));
    }

    public float nextFloat(float bound) {
        require(bound > 0 && Float.isFinite(bound), "bound must be finite and positive");
        return nextFloat(0, bound);
    }

    public float nextFloat(float origin, float bound) {
        requireRange(origin < bound && Float.isFinite(bound - origin));
        return Math.min(nextFloat() * (bound - origin) + origin, Math.nextDown(bound));
    }

    public void nextBytes(byte[] bytes) {
        for (int i = 0, drawn = 0; i < bytes.length; i++, drawn >>= 8) {
            if (i % 4 == 0) drawn = nextInt();
            bytes[i] = (byte) drawn;
        }
    }

    public double nextGaussian() {
        Double spare = spareGaussian;
        spareGaussian = null;
        if (spare != null) return spare;
        double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
        if (square >= 1 || square == 0) return nextGaussian();
        double scale = Math.sqrt(-2 * StrictMath.log(square) / square);
        spareGaussian = y * scale;
        return x * scale;
    }

    private static long size(long size) {
        require(size >= 0, "size must be non-negative");
        return size;
    }

    public IntStream ints() { return IntStream.generate(() -> nextInt()); }
    public IntStream ints(long size) { return ints().limit(size(size)); }
    public IntStream ints(long size, int origin, int bound) { return ints(origin, bound).limit(size(size)); }
    public LongStream longs() { return LongStream.generate(() -> nextLong()); }
    public LongStream longs(long size) { return longs().limit(size(size)); }
    public LongStream longs(long size, long origin, long bound) { return longs(origin, bound).limit(size(size)); }
    public DoubleStream doubles() { return DoubleStream.generate(() -> nextDouble()); }
    public DoubleStream doubles(long size) { return doubles().limit(size(size)); }
    public DoubleStream doubles(long size, double origin, double bound) { return doubles(origin, bound).limit(size(size)); }

    public IntStream ints(int origin, int bound) {
        requireRange(origin < bound);
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    public LongStream longs(long origin, long bound) {
        requireRange(origin < bound);
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    public DoubleStream doubles(double origin, double bound) {
        requireRange(origin < bound);
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }
}
