package org.apache.curator.retry;

public class RetryNTimes extends SleepingRetry {
    private final int sleepMs;

    public RetryNTimes(int n, int sleepMsBetweenRetries) {
        super(n);
        sleepMs = sleepMsBetweenRetries;
    }

    protected long getSleepTimeMs(int retryCount, long elapsedTimeMs) { return sleepMs; }
}
