package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import playground.internal.ThreadList;
import playground.internal.Waiters;

/** A release hands nothing over: it wakes the first in the queue to try again, so a newcomer can get in ahead. */
public abstract class AbstractQueuedSynchronizer extends AbstractOwnableSynchronizer {
    private final ThreadList queue = new ThreadList();
    private final ThreadList sharers = new ThreadList(); // those in the queue that want to share
    private int state;

    protected AbstractQueuedSynchronizer() {}

    protected final int getState() { return state; }
    protected final void setState(int next) { state = next; }

    protected final boolean compareAndSetState(int expected, int next) {
        if (state != expected) return false;
        state = next;
        return true;
    }

    protected boolean tryAcquire(int arg) { throw new UnsupportedOperationException(); }
    protected boolean tryRelease(int arg) { throw new UnsupportedOperationException(); }
    protected int tryAcquireShared(int arg) { throw new UnsupportedOperationException(); }
    protected boolean tryReleaseShared(int arg) { throw new UnsupportedOperationException(); }
    protected boolean isHeldExclusively() { throw new UnsupportedOperationException(); }

    public final void acquire(int arg) {
        if (!tryAcquire(arg)) queueUp(arg, false, false, Waiters.FOREVER);
    }

    public final void acquireShared(int arg) {
        if (tryAcquireShared(arg) < 0) queueUp(arg, true, false, Waiters.FOREVER);
    }

    public final void acquireInterruptibly(int arg) throws InterruptedException { acquire(arg, false, Waiters.FOREVER); }
    public final void acquireSharedInterruptibly(int arg) throws InterruptedException { acquire(arg, true, Waiters.FOREVER); }
    public final boolean tryAcquireNanos(int arg, long nanos) throws InterruptedException { return acquire(arg, false, nanos); }
    public final boolean tryAcquireSharedNanos(int arg, long nanos) throws InterruptedException { return acquire(arg, true, nanos); }

    private boolean acquire(int arg, boolean shared, long nanos) throws InterruptedException {
        Waiters.checkInterrupt();
        if (attempt(arg, shared) || nanos > 0 && queueUp(arg, shared, true, nanos)) return true;
        Waiters.checkInterrupt();
        return false;
    }

    private boolean attempt(int arg, boolean shared) { return shared ? tryAcquireShared(arg) >= 0 : tryAcquire(arg); }

    /** Any interrupt is left pending. */
    private boolean queueUp(int arg, boolean shared, boolean interruptible, long nanos) {
        Thread me = Thread.currentThread();
        if (!queue.contains(me)) queue.add(me); // a signal has queued it already
        if (shared) sharers.add(me);
        boolean acquired = false, interrupted = false;
        try {
            while (!(acquired = queue.first() == me && attempt(arg, shared)) && nanos > 0) {
                nanos = Waiters.park(this, nanos);
                interrupted |= Thread.interrupted();
                if (interrupted && interruptible) break;
            }
            return acquired;
        } finally {
            if (shared) sharers.remove(me);
            if (queue.remove(me) == 0 && (!acquired || shared && !isFirstExclusive())) wakeFirst();
            if (interrupted) me.interrupt();
        }
    }

    public final boolean release(int arg) { return tryRelease(arg) && wakeFirst(); }
    public final boolean releaseShared(int arg) { return tryReleaseShared(arg) && wakeFirst(); }

    private boolean wakeFirst() {
        if (queue.size() > 0) LockSupport.unpark(queue.first());
        return true;
    }

    final boolean isFirstExclusive() { return queue.size() > 0 && !sharers.contains(queue.first()); }

    public final boolean hasQueuedPredecessors() { return queue.size() > 0 && queue.first() != Thread.currentThread(); }
    public final boolean hasQueuedThreads() { return queue.size() > 0; }
    public final int getQueueLength() { return queue.size(); }
    public final Thread getFirstQueuedThread() { return queue.first(); }
    public final boolean isQueued(Thread thread) { return queue.contains(Objects.requireNonNull(thread)); }

    public final Collection<Thread> getQueuedThreads() {
        List<Thread> threads = queue.toList();
        Collections.reverse(threads);
        return threads;
    }

    public final boolean owns(ConditionObject condition) { return condition.owner() == this; }
    public final boolean hasWaiters(ConditionObject condition) { return getWaitQueueLength(condition) > 0; }

    public final int getWaitQueueLength(ConditionObject condition) {
        if (!owns(condition)) throw new IllegalArgumentException("Not owner");
        condition.checkHeld();
        return condition.waiting.size();
    }

    public String toString() { return super.toString() + "[State = " + state + ", " + (queue.size() > 0 ? "non" : "") + "empty queue]"; }

    public class ConditionObject implements Condition, Serializable {
        private final ThreadList waiting = new ThreadList();

        public ConditionObject() {}

        private AbstractQueuedSynchronizer owner() { return AbstractQueuedSynchronizer.this; }

        private void checkHeld() {
            if (!isHeldExclusively()) throw new IllegalMonitorStateException();
        }

        public final void signal() {
            checkHeld();
            Thread first = waiting.first();
            if (waiting.remove(first) == 0) queue.add(first);
        }

        public final void signalAll() {
            do signal(); while (waiting.size() > 0);
        }

        public final void await() throws InterruptedException { awaitSignal(Waiters.FOREVER); }
        public final boolean await(long time, TimeUnit unit) throws InterruptedException { return awaitSignal(unit.toNanos(time)); }

        public final boolean awaitUntil(Date deadline) throws InterruptedException {
            return awaitSignal(TimeUnit.MILLISECONDS.toNanos(deadline.getTime() - System.currentTimeMillis()));
        }

        public final void awaitUninterruptibly() { leaveAndWait(false, Waiters.FOREVER); }

        public final long awaitNanos(long nanos) throws InterruptedException {
            Waiters.checkInterrupt();
            long left = leaveAndWait(true, nanos);
            if (left <= 0) Waiters.checkInterrupt();
            return left;
        }

        private boolean awaitSignal(long nanos) throws InterruptedException { return awaitNanos(nanos) > 0; }

        /** Returns what is left of the timeout, which is positive exactly if a signal came. Any interrupt is left pending. */
        private long leaveAndWait(boolean interruptible, long nanos) {
            checkHeld();
            Thread me = Thread.currentThread();
            int held = state;
            waiting.add(me);
            if (!release(held)) {
                waiting.remove(me);
                throw new IllegalMonitorStateException();
            }
            boolean interrupted = false;
            while (waiting.contains(me) && nanos > 0 && !(interrupted && interruptible)) {
                nanos = Waiters.park(this, nanos);
                interrupted |= Thread.interrupted();
            }
            boolean signalled = waiting.remove(me) < 0;
            queueUp(held, false, false, Waiters.FOREVER);
            if (interrupted) me.interrupt();
            return signalled ? Math.max(nanos, 1) : 0;
        }
    }
}
