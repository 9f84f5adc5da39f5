package playground.internal;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * How long a call may go on waiting. Only a wait that times out uses it up. The clock decides nothing but the length of
 * the next wait, so a search can do without it.
 */
public final class Patience {
    private final boolean endless;
    private final long deadline;
    private boolean spent;

    /** A negative time has no end. */
    public Patience(long millis) {
        endless = millis < 0 || millis >= Integer.MAX_VALUE;
        deadline = endless ? 0 : now() + millis;
        spent = millis == 0;
    }

    private static long now() { return Machine.isTimeless() ? 0 : System.currentTimeMillis(); }

    public boolean isEndless() { return endless; }
    public boolean isSpent() { return spent; }
    public void spend() { spent = true; }

    /** The next wait's timeout, as Object.wait takes it. */
    public long millisLeft() { return endless ? 0 : Math.max(deadline - now(), 1); }

    /** Returns false if it was spent before it began. */
    public boolean await(CountDownLatch news) throws InterruptedException {
        if (spent) return false;
        if (endless) news.await();
        else spent = !news.await(millisLeft(), TimeUnit.MILLISECONDS);
        return true;
    }
}
