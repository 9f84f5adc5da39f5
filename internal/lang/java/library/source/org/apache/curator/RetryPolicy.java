package org.apache.curator;

import org.apache.zookeeper.KeeperException;

public interface RetryPolicy {
    boolean allowRetry(int retryCount, long elapsedTimeMs, RetrySleeper sleeper);

    default boolean allowRetry(Throwable exception) {
        return exception instanceof KeeperException failure && switch (failure.code()) {
            case CONNECTIONLOSS, OPERATIONTIMEOUT, SESSIONMOVED, SESSIONEXPIRED -> true;
            default -> false;
        };
    }
}
