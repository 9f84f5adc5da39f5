package java.util.concurrent;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import playground.internal.Waiters;

public class CyclicBarrier {
    private static final class Round {
        int arrived;
        boolean broken;
    }

    // The action is the learner's code, so others must be kept out while it runs.
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition over = lock.newCondition();
    private final int parties;
    private final Runnable action;
    private Round round = new Round();

    public CyclicBarrier(int parties) { this(parties, null); }

    public CyclicBarrier(int parties, Runnable action) {
        if (parties <= 0) throw new IllegalArgumentException();
        this.parties = parties;
        this.action = action;
    }

    public int await() throws InterruptedException, BrokenBarrierException { return arrive(Waiters.FOREVER); }

    public int await(long timeout, TimeUnit unit) throws InterruptedException, BrokenBarrierException, TimeoutException {
        int index = arrive(unit.toNanos(timeout));
        if (index < 0) throw new TimeoutException();
        return index;
    }

    private int arrive(long nanos) throws InterruptedException, BrokenBarrierException {
        lock.lock();
        Round mine = round;
        try {
            if (mine.broken) throw new BrokenBarrierException();
            Waiters.checkInterrupt();
            int index = parties - ++mine.arrived;
            if (index == 0) {
                if (action != null) action.run();
                round = new Round();
                over.signalAll();
                return 0;
            }
            try {
                if (nanos > 0) over.awaitNanos(nanos);
            } catch (InterruptedException e) {
                if (mine == round && !mine.broken) throw e;
                Thread.currentThread().interrupt();
            }
            if (mine.broken) throw new BrokenBarrierException();
            return mine == round ? -1 : index;
        } finally {
            if (mine == round) breakRound(); // whoever leaves early breaks it for all
            lock.unlock();
        }
    }

    private void breakRound() {
        round.broken = true;
        round.arrived = 0;
        over.signalAll();
    }

    public void reset() {
        lock.lock();
        breakRound();
        round = new Round();
        lock.unlock();
    }

    private Round settled() {
        lock.lock();
        lock.unlock();
        return round;
    }

    public int getParties() { return parties; }
    public boolean isBroken() { return settled().broken; }
    public int getNumberWaiting() { return settled().arrived; }
}
