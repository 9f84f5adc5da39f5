package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import playground.internal.Waiters;

public class StampedLock implements Serializable {
    /** A stamp is a version, which each writer moves on, with the count of readers or the writer's bit below it. */
    private static final long READERS = 127, WRITER = 128;

    private final Waiters waiters = new Waiters();
    private long version = 2 * WRITER;
    private int readers;

    public StampedLock() {}

    public boolean isWriteLocked() { return (version & WRITER) != 0; }
    public boolean isReadLocked() { return readers > 0; }
    public int getReadLockCount() { return readers; }
    public long tryOptimisticRead() { return isWriteLocked() ? 0 : version; }
    public boolean validate(long stamp) { return (stamp & ~READERS) == version; }
    public long tryWriteLock() { return take(true); }
    public long tryReadLock() { return take(false); }
    public long tryWriteLock(long time, TimeUnit unit) throws InterruptedException { return take(true, unit.toNanos(time)); }
    public long tryReadLock(long time, TimeUnit unit) throws InterruptedException { return take(false, unit.toNanos(time)); }
    public long writeLockInterruptibly() throws InterruptedException { return take(true, Waiters.FOREVER); }
    public long readLockInterruptibly() throws InterruptedException { return take(false, Waiters.FOREVER); }
    public long writeLock() { return takeUninterruptibly(true); }
    public long readLock() { return takeUninterruptibly(false); }
    public static boolean isWriteLockStamp(long stamp) { return (stamp & WRITER) != 0; }
    public static boolean isReadLockStamp(long stamp) { return (stamp & READERS) != 0; }

    private long take(boolean writes) {
        if (isWriteLocked() || writes && readers > 0) return 0;
        return writes ? version += WRITER : version + Math.min(++readers, READERS - 1);
    }

    private long take(boolean writes, long nanos) throws InterruptedException {
        Waiters.checkInterrupt();
        long stamp;
        while ((stamp = take(writes)) == 0 && nanos > 0) nanos = waiters.await(this, nanos);
        return stamp;
    }

    private long takeUninterruptibly(boolean writes) {
        long stamp;
        while ((stamp = take(writes)) == 0) waiters.awaitUninterruptibly(this);
        return stamp;
    }

    public boolean tryUnlockWrite() {
        if (!isWriteLocked()) return false;
        version += WRITER;
        waiters.wakeAll();
        return true;
    }

    public boolean tryUnlockRead() {
        if (readers == 0) return false;
        if (--readers == 0) waiters.wakeAll();
        return true;
    }

    public void unlockWrite(long stamp) {
        if (stamp != version || !tryUnlockWrite()) throw new IllegalMonitorStateException();
    }

    public void unlockRead(long stamp) {
        if (!validate(stamp) || !isReadLockStamp(stamp) || !tryUnlockRead()) throw new IllegalMonitorStateException();
    }

    public void unlock(long stamp) {
        if (isWriteLockStamp(stamp)) unlockWrite(stamp);
        else unlockRead(stamp);
    }

    public long tryConvertToWriteLock(long stamp) {
        if (!validate(stamp) || readers != (isReadLockStamp(stamp) ? 1 : 0)) return 0;
        readers = 0;
        return isWriteLocked() ? stamp : take(true);
    }

    public long tryConvertToReadLock(long stamp) {
        if (!validate(stamp)) return 0;
        if (isReadLockStamp(stamp)) return readers > 0 ? stamp : 0;
        tryUnlockWrite();
        return take(false);
    }

    public String toString() {
        return super.toString() + (isWriteLocked() ? "[Write-locked]" : readers > 0 ? "[Read-locks:" + readers + "]" : "[Unlocked]");
    }
}
