package java.util.concurrent;

import playground.internal.Waiters;

public class Phaser {
    private static final int MOST_PARTIES = 0xffff;

    private final Waiters waiters = new Waiters();
    private int phase; // negative once it has terminated
    private int parties, arrived;

    public Phaser() {}

    public Phaser(int parties) {
        if (parties < 0 || parties > MOST_PARTIES) throw new IllegalArgumentException("Illegal number of parties");
        this.parties = parties;
    }

    public int register() { return join(1); }

    public int bulkRegister(int more) {
        if (more < 0) throw new IllegalArgumentException();
        return more == 0 ? phase : join(more);
    }

    private int join(int more) {
        if (more > MOST_PARTIES - parties) throw new IllegalStateException("Attempt to register more than 65535 parties for " + this);
        while (phase >= 0 && parties > 0 && arrived == parties) waiters.awaitUninterruptibly(this); // onAdvance is running
        if (phase >= 0) parties += more;
        return phase;
    }

    public int arrive() { return arrive(false); }

    public int arriveAndDeregister() { return arrive(true); }

    public int arriveAndAwaitAdvance() {
        int mine = arrive(false);
        if (mine < 0) return mine;
        if (phase != mine) return mine + 1 & Integer.MAX_VALUE;
        return awaitAdvance(mine);
    }

    private int arrive(boolean leaves) {
        int mine = phase;
        if (mine < 0) return mine;
        if (arrived == parties) throw new IllegalStateException("Attempted arrival of unregistered party for " + this);
        if (leaves) parties--;
        else arrived++;
        if (arrived < parties) return mine;
        boolean ends = onAdvance(mine, parties);
        if (phase == mine) {
            phase = ends ? mine + 1 | Integer.MIN_VALUE : mine + 1 & Integer.MAX_VALUE;
            if (!ends) arrived = 0;
            waiters.wakeAll();
        }
        return mine;
    }

    public int awaitAdvance(int from) {
        if (from < 0) return from;
        if (phase == from) waiters.awaitUninterruptibly(this);
        return phase;
    }

    public int awaitAdvanceInterruptibly(int from) throws InterruptedException {
        if (from < 0) return from;
        if (phase == from) waiters.await(this, Waiters.FOREVER);
        return phase;
    }

    public int awaitAdvanceInterruptibly(int from, long timeout, TimeUnit unit) throws InterruptedException, TimeoutException {
        if (from < 0) return from;
        if (phase == from) waiters.await(this, unit.toNanos(timeout));
        if (phase == from) throw new TimeoutException();
        return phase;
    }

    public void forceTermination() {
        phase |= Integer.MIN_VALUE;
        waiters.wakeAll();
    }

    protected boolean onAdvance(int phase, int registeredParties) { return registeredParties == 0; }

    public final int getPhase() { return phase; }
    public int getRegisteredParties() { return parties; }
    public int getArrivedParties() { return arrived; }
    public int getUnarrivedParties() { return parties - arrived; }
    public boolean isTerminated() { return phase < 0; }
    public String toString() { return super.toString() + "[phase = " + phase + " parties = " + parties + " arrived = " + arrived + "]"; }
}
