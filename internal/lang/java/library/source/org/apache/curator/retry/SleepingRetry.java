package org.apache.curator.retry;

import java.util.concurrent.TimeUnit;
import org.apache.curator.RetryPolicy;
import org.apache.curator.RetrySleeper;

abstract class SleepingRetry implements RetryPolicy {
    private final int n;

    protected SleepingRetry(int n) { this.n = n; }

    protected abstract long getSleepTimeMs(int retryCount, long elapsedTimeMs);

    public int getN() { return n; }

    public boolean allowRetry(int retryCount, long elapsedTimeMs, RetrySleeper sleeper) {
        return retryCount < n && sleep(sleeper, getSleepTimeMs(retryCount, elapsedTimeMs));
    }

    static boolean sleep(RetrySleeper sleeper, long millis) {
        try {
            sleeper.sleepFor(millis, TimeUnit.MILLISECONDS);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
