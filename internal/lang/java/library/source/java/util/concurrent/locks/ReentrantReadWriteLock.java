package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import playground.internal.ThreadList;

public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    private static final class Sync extends ReentrantSync {
        final ThreadList readers = new ThreadList(); // once for each hold

        Sync(boolean fair) { super(fair); }

        boolean isFree() { return getState() == 0 && readers.size() == 0; }

        boolean bargeToRead() {
            if (getState() > 0 && !isHeldExclusively()) return false;
            readers.add(Thread.currentThread());
            return true;
        }

        protected int tryAcquireShared(int unused) {
            boolean givesWay = fair ? hasQueuedPredecessors() : isFirstExclusive();
            boolean holdsAlready = isHeldExclusively() || readers.contains(Thread.currentThread());
            return (holdsAlready || !givesWay) && bargeToRead() ? 1 : -1;
        }

        protected boolean tryReleaseShared(int unused) {
            if (readers.remove(Thread.currentThread()) < 0) {
                throw new IllegalMonitorStateException("attempt to unlock read lock, not locked by current thread");
            }
            return isFree();
        }
    }

    public static class ReadLock implements Lock, Serializable {
        private final Sync sync;

        protected ReadLock(ReentrantReadWriteLock lock) { sync = lock.sync; }

        public void lock() { sync.acquireShared(1); }
        public void lockInterruptibly() throws InterruptedException { sync.acquireSharedInterruptibly(1); }
        public boolean tryLock() { return sync.bargeToRead(); }
        public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException { return sync.tryAcquireSharedNanos(1, unit.toNanos(timeout)); }
        public void unlock() { sync.releaseShared(1); }
        public Condition newCondition() { throw new UnsupportedOperationException(); }
        public String toString() { return super.toString() + "[Read locks = " + sync.readers.size() + "]"; }
    }

    public static class WriteLock implements Lock, Serializable {
        private final Sync sync;

        protected WriteLock(ReentrantReadWriteLock lock) { sync = lock.sync; }

        public void lock() { sync.acquire(1); }
        public void lockInterruptibly() throws InterruptedException { sync.acquireInterruptibly(1); }
        public boolean tryLock() { return sync.barge(1); }
        public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException { return sync.tryAcquireNanos(1, unit.toNanos(timeout)); }
        public void unlock() { sync.release(1); }
        public Condition newCondition() { return sync.newCondition(); }
        public boolean isHeldByCurrentThread() { return sync.isHeldExclusively(); }
        public int getHoldCount() { return sync.holds(); }
        public String toString() { return super.toString() + sync.status(); }
    }

    private final Sync sync;
    private final ReadLock readLock;
    private final WriteLock writeLock;

    public ReentrantReadWriteLock() { this(false); }

    public ReentrantReadWriteLock(boolean fair) {
        sync = new Sync(fair);
        readLock = new ReadLock(this);
        writeLock = new WriteLock(this);
    }

    public ReadLock readLock() { return readLock; }
    public WriteLock writeLock() { return writeLock; }

    public final boolean isFair() { return sync.fair; }
    public int getReadLockCount() { return sync.readers.size(); }
    public int getReadHoldCount() { return sync.readers.count(Thread.currentThread()); }
    public int getWriteHoldCount() { return sync.holds(); }
    public boolean isWriteLocked() { return sync.getState() > 0; }
    public boolean isWriteLockedByCurrentThread() { return sync.isHeldExclusively(); }
    public final boolean hasQueuedThreads() { return sync.hasQueuedThreads(); }
    public final boolean hasQueuedThread(Thread thread) { return sync.isQueued(thread); }
    public final int getQueueLength() { return sync.getQueueLength(); }
    public boolean hasWaiters(Condition condition) { return sync.waitingFor(condition) > 0; }
    public int getWaitQueueLength(Condition condition) { return sync.waitingFor(condition); }
    public String toString() { return super.toString() + "[Write locks = " + sync.getState() + ", Read locks = " + sync.readers.size() + "]"; }
}
