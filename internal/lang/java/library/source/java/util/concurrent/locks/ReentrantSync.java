package java.util.concurrent.locks;

import java.util.Objects;

/** A lock that one thread holds any number of times, which is its state. */
class ReentrantSync extends AbstractQueuedSynchronizer {
    final boolean fair;

    ReentrantSync(boolean fair) { this.fair = fair; }

    boolean isFree() { return getState() == 0; }

    /** Takes the lock whoever may be queued for it. */
    final boolean barge(int holds) {
        if (!isFree() && !isHeldExclusively()) return false;
        setExclusiveOwnerThread(Thread.currentThread());
        setState(getState() + holds);
        return true;
    }

    protected final boolean tryAcquire(int holds) { return !(fair && isFree() && hasQueuedPredecessors()) && barge(holds); }

    protected final boolean tryRelease(int holds) {
        if (!isHeldExclusively()) throw new IllegalMonitorStateException();
        setState(getState() - holds);
        if (getState() > 0) return false;
        setExclusiveOwnerThread(null);
        return true;
    }

    protected final boolean isHeldExclusively() { return getExclusiveOwnerThread() == Thread.currentThread(); }

    final int holds() { return isHeldExclusively() ? getState() : 0; }

    final Condition newCondition() { return new ConditionObject(); }

    final int waitingFor(Condition condition) {
        if (Objects.requireNonNull(condition) instanceof ConditionObject own) return getWaitQueueLength(own);
        throw new IllegalArgumentException("not owner");
    }

    final String status() {
        Thread owner = getExclusiveOwnerThread();
        return owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + "]";
    }
}
