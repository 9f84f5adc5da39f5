package org.apache.curator.retry;

import org.apache.curator.RetryPolicy;
import org.apache.curator.RetrySleeper;

public class RetryForever implements RetryPolicy {
    private final int sleepMs;

    public RetryForever(int retryIntervalMs) {
        if (retryIntervalMs <= 0) throw new IllegalArgumentException();
        sleepMs = retryIntervalMs;
    }

    public boolean allowRetry(int retryCount, long elapsedTimeMs, RetrySleeper sleeper) { return SleepingRetry.sleep(sleeper, sleepMs); }
}
