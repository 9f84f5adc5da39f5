package org.apache.curator;

import java.util.concurrent.Callable;
import org.apache.curator.utils.ThreadUtils;
import playground.internal.Retries;

public abstract class RetryLoop {
    public abstract boolean shouldContinue();
    public abstract void markComplete();
    public abstract void takeException(Exception exception) throws Exception;

    public static RetrySleeper getDefaultRetrySleeper() { return (time, unit) -> unit.sleep(time); }

    public static <T> T callWithRetry(CuratorZookeeperClient client, Callable<T> proc) throws Exception {
        client.internalBlockUntilConnectedOrTimedOut();
        Retries retries = new Retries(client.getRetryPolicy());
        while (true) {
            try {
                return proc.call();
            } catch (Exception e) {
                ThreadUtils.checkInterrupted(e);
                retries.takeException(e);
            }
        }
    }
}
