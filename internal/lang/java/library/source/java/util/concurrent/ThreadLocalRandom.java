package java.util.concurrent;

import java.util.Random;
import playground.internal.Entropy;

public class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom INSTANCE = new ThreadLocalRandom();

    private ThreadLocalRandom() { super(0); }

    public static ThreadLocalRandom current() { return INSTANCE; }

    public void setSeed(long seed) { throw new UnsupportedOperationException(); }
    protected int next(int bits) { return (int) (Entropy.next() >>> 64 - bits); }
}
