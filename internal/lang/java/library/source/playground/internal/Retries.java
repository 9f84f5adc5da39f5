package playground.internal;

import org.apache.curator.RetryLoop;
import org.apache.curator.RetryPolicy;
import org.apache.curator.RetrySleeper;
import org.apache.curator.retry.RetryForever;
import org.apache.curator.retry.RetryUntilElapsed;

/** The attempts at one of Curator's operations. */
public final class Retries extends RetryLoop {
    private final RetryPolicy policy;
    private final boolean timed;
    private final long start;
    private int count;
    private boolean done;

    /** Most policies ignore the time, and a program that never reads the clock has far fewer states. */
    public Retries(RetryPolicy policy) {
        this.policy = policy;
        timed = policy instanceof RetryUntilElapsed || !policy.getClass().getName().startsWith("org.apache.curator.retry.");
        start = timed ? System.currentTimeMillis() : 0;
    }

    public boolean allowAnother(RetrySleeper sleeper) {
        int earlier = policy instanceof RetryForever ? 0 : count++;
        return policy.allowRetry(earlier, timed ? System.currentTimeMillis() - start : 0, sleeper);
    }

    public boolean allowAnother() { return allowAnother(getDefaultRetrySleeper()); }
    public boolean shouldContinue() { return !done; }
    public void markComplete() { done = true; }

    public void takeException(Exception exception) throws Exception {
        if (!policy.allowRetry(exception) || !allowAnother()) throw exception;
    }
}
