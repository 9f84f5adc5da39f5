package playground.internal;

import java.util.concurrent.locks.LockSupport;

/**
 * A condition that needs no lock: the library is never preempted, except where it parks or calls the learner's code.
 * Threads are woken in order of arrival.
 */
public final class Waiters extends ThreadList {
    /** The timeout, in nanoseconds, of a wait that has none. */
    public static final long FOREVER = Long.MAX_VALUE;

    private int woken;

    public static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
    }

    /** Parks once, and returns what is left of the timeout. */
    public static long park(Object blocker, long nanos) {
        if (nanos != FOREVER) return Machine.park(blocker, nanos);
        Machine.park(blocker, -1);
        return FOREVER;
    }

    /** Waits to be woken, and returns what is left of the timeout. An interrupt after the waking stays pending. */
    public long await(Object blocker, long nanos) throws InterruptedException {
        Thread me = Thread.currentThread();
        add(me);
        try {
            while (indexOf(me) >= woken) {
                checkInterrupt();
                if (nanos <= 0) break;
                nanos = park(blocker, nanos);
            }
            return nanos;
        } finally {
            if (remove(me) < woken) woken--;
        }
    }

    /** Is await for a thread that has called Machine.hush. */
    public void awaitHushed(Object blocker) throws InterruptedException {
        if (Thread.currentThread().isInterrupted()) Machine.heed();
        await(blocker, FOREVER);
    }

    /** Waits to be woken, and leaves any interrupt pending. */
    public void awaitUninterruptibly(Object blocker) {
        try {
            await(blocker, FOREVER);
        } catch (InterruptedException e) {
            awaitUninterruptibly(blocker);
            Thread.currentThread().interrupt();
        }
    }

    /** How many have been woken and have yet to run. */
    public int woken() { return woken; }

    public boolean wakeOne() {
        if (woken == threads.length) return false;
        LockSupport.unpark(threads[woken++]);
        return true;
    }

    public void wakeAll() {
        while (woken < threads.length) wakeOne();
    }
}
