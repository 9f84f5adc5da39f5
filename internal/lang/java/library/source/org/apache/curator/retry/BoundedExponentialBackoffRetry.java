package org.apache.curator.retry;

public class BoundedExponentialBackoffRetry extends ExponentialBackoffRetry {
    private final int longestMs;

    public BoundedExponentialBackoffRetry(int baseSleepTimeMs, int maxSleepTimeMs, int maxRetries) {
        super(baseSleepTimeMs, maxRetries, maxSleepTimeMs);
        longestMs = maxSleepTimeMs;
    }

    public int getMaxSleepTimeMs() { return longestMs; }
}
