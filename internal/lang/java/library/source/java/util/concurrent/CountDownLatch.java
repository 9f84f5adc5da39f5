package java.util.concurrent;

import playground.internal.Machine;
import playground.internal.Waiters;

public class CountDownLatch {
    private final Waiters waiters = new Waiters();
    private int count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = count;
    }

    public void await() throws InterruptedException {
        Machine.hush();
        if (count > 0) waiters.awaitHushed(this);
        Machine.heed();
        Waiters.checkInterrupt();
    }

    public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        long nanos = unit.toNanos(timeout);
        if (count > 0) waiters.await(this, nanos);
        Waiters.checkInterrupt();
        return count == 0;
    }

    public void countDown() {
        if (count == 0 || --count > 0) return;
        Machine.opened();
        waiters.wakeAll();
    }

    public long getCount() { return count; }

    public String toString() { return super.toString() + "[Count = " + count + "]"; }
}
