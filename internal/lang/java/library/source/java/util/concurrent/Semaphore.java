package java.util.concurrent;

import java.io.Serializable;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;

public class Semaphore implements Serializable {
    private static final class Sync extends AbstractQueuedSynchronizer {
        boolean fair;
        int permits;

        boolean take(int wanted) {
            if (permits < wanted) return false;
            permits -= wanted;
            return true;
        }

        protected int tryAcquireShared(int wanted) { return fair && hasQueuedPredecessors() || !take(wanted) ? -1 : permits; }

        protected boolean tryReleaseShared(int given) {
            if (permits + given < permits) throw new Error("Maximum permit count exceeded");
            permits += given;
            return true;
        }
    }

    private final Sync sync = new Sync();

    public Semaphore(int permits) { this(permits, false); }

    public Semaphore(int permits, boolean fair) {
        sync.permits = permits;
        sync.fair = fair;
    }

    private static int checked(int permits) {
        if (permits < 0) throw new IllegalArgumentException();
        return permits;
    }

    public void acquire() throws InterruptedException { sync.acquireSharedInterruptibly(1); }
    public void acquire(int permits) throws InterruptedException { sync.acquireSharedInterruptibly(checked(permits)); }
    public void acquireUninterruptibly() { sync.acquireShared(1); }
    public void acquireUninterruptibly(int permits) { sync.acquireShared(checked(permits)); }
    public boolean tryAcquire() { return sync.take(1); }
    public boolean tryAcquire(int permits) { return sync.take(checked(permits)); }

    public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException {
        return sync.tryAcquireSharedNanos(1, unit.toNanos(timeout));
    }

    public boolean tryAcquire(int permits, long timeout, TimeUnit unit) throws InterruptedException {
        return sync.tryAcquireSharedNanos(checked(permits), unit.toNanos(timeout));
    }

    public void release() { sync.releaseShared(1); }
    public void release(int permits) { sync.releaseShared(checked(permits)); }

    public int drainPermits() {
        int drained = sync.permits;
        sync.permits = 0;
        return drained;
    }

    protected void reducePermits(int reduction) {
        if (sync.permits - checked(reduction) > sync.permits) throw new Error("Permit count underflow");
        sync.permits -= reduction;
    }

    public int availablePermits() { return sync.permits; }
    public boolean isFair() { return sync.fair; }
    public final boolean hasQueuedThreads() { return sync.hasQueuedThreads(); }
    public final int getQueueLength() { return sync.getQueueLength(); }
    public String toString() { return super.toString() + "[Permits = " + sync.permits + "]"; }
}
