package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.TimeUnit;

public class ReentrantLock implements Lock, Serializable {
    private final ReentrantSync sync;

    public ReentrantLock() { this(false); }
    public ReentrantLock(boolean fair) { sync = new ReentrantSync(fair); }

    public void lock() { sync.acquire(1); }
    public void lockInterruptibly() throws InterruptedException { sync.acquireInterruptibly(1); }
    public boolean tryLock() { return sync.barge(1); }
    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException { return sync.tryAcquireNanos(1, unit.toNanos(timeout)); }
    public void unlock() { sync.release(1); }
    public Condition newCondition() { return sync.newCondition(); }

    public int getHoldCount() { return sync.holds(); }
    public boolean isHeldByCurrentThread() { return sync.isHeldExclusively(); }
    public boolean isLocked() { return !sync.isFree(); }
    public final boolean isFair() { return sync.fair; }
    protected Thread getOwner() { return sync.getExclusiveOwnerThread(); }
    public final boolean hasQueuedThreads() { return sync.hasQueuedThreads(); }
    public final boolean hasQueuedThread(Thread thread) { return sync.isQueued(thread); }
    public final int getQueueLength() { return sync.getQueueLength(); }
    protected Collection<Thread> getQueuedThreads() { return sync.getQueuedThreads(); }
    public boolean hasWaiters(Condition condition) { return sync.waitingFor(condition) > 0; }
    public int getWaitQueueLength(Condition condition) { return sync.waitingFor(condition); }
    public String toString() { return super.toString() + sync.status(); }
}
