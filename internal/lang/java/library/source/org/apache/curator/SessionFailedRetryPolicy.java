package org.apache.curator;

import org.apache.zookeeper.KeeperException;

public class SessionFailedRetryPolicy implements RetryPolicy {
    private final RetryPolicy policy;

    public SessionFailedRetryPolicy(RetryPolicy delegatePolicy) { policy = delegatePolicy; }

    public boolean allowRetry(int retryCount, long elapsedTimeMs, RetrySleeper sleeper) { return policy.allowRetry(retryCount, elapsedTimeMs, sleeper); }

    public boolean allowRetry(Throwable exception) {
        return !(exception instanceof KeeperException.SessionExpiredException) && policy.allowRetry(exception);
    }
}
