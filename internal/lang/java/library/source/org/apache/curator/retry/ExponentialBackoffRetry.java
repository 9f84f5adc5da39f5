package org.apache.curator.retry;

import java.util.Random;
import playground.internal.Machine;

public class ExponentialBackoffRetry extends SleepingRetry {
    private final int baseMs, longestMs;

    public ExponentialBackoffRetry(int baseSleepTimeMs, int maxRetries) { this(baseSleepTimeMs, maxRetries, Integer.MAX_VALUE); }

    public ExponentialBackoffRetry(int baseSleepTimeMs, int maxRetries, int maxSleepMs) {
        super(Math.min(maxRetries, 29));
        baseMs = baseSleepTimeMs;
        longestMs = maxSleepMs;
    }

    public int getBaseSleepTimeMs() { return baseMs; }

    /** A random multiple of the base below 2, 4, 8... and at least 1, so the first needs no dice. */
    protected long getSleepTimeMs(int retryCount, long elapsedTimeMs) {
        int multiple = retryCount == 0 || Machine.isTimeless() ? 1 : Math.max(1, new Random().nextInt(2 << retryCount));
        return Math.min(baseMs * multiple, longestMs);
    }
}
