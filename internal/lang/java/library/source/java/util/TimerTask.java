package java.util;

public abstract class TimerTask implements Runnable {
    long due, period; // the period is positive for a fixed rate, and negative for a fixed delay
    long turn; // orders those that are due at once
    boolean scheduled, over;

    protected TimerTask() {}

    public abstract void run();

    public boolean cancel() {
        boolean prevents = scheduled && !over;
        over = true;
        return prevents;
    }

    public long scheduledExecutionTime() { return due - Math.abs(period); }
}
