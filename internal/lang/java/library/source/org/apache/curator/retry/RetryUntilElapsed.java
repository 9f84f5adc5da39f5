package org.apache.curator.retry;

import org.apache.curator.RetrySleeper;

public class RetryUntilElapsed extends SleepingRetry {
    private final int limitMs, sleepMs;

    public RetryUntilElapsed(int maxElapsedTimeMs, int sleepMsBetweenRetries) {
        super(Integer.MAX_VALUE);
        limitMs = maxElapsedTimeMs;
        sleepMs = sleepMsBetweenRetries;
    }

    /** It sleeps even before it says no. */
    public boolean allowRetry(int retryCount, long elapsedTimeMs, RetrySleeper sleeper) {
        return super.allowRetry(retryCount, elapsedTimeMs, sleeper) && elapsedTimeMs < limitMs;
    }

    protected long getSleepTimeMs(int retryCount, long elapsedTimeMs) { return sleepMs; }
}
