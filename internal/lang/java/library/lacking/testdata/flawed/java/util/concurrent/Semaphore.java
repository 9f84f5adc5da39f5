package java.util.concurrent;

public abstract class Semaphore { // the real one is concrete, and Serializable
    public Semaphore(int permits) {} // one of two
    public void release() {} // one of two
    public int drainPermits() { return 0; } // right
    public void acquire() {} // throws nothing
    public long availablePermits() { return 0; }
    public final String toString() { return ""; }
    protected boolean isFair() { return false; }
    public void relax() {}
}
