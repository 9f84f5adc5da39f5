package java.util;

import java.util.concurrent.TimeUnit;
import playground.internal.Waiters;

public class Timer {
    private static int timers;

    private final PriorityQueue<TimerTask> tasks = new PriorityQueue<TimerTask>(
        (a, b) -> a.due != b.due ? Long.compare(a.due, b.due) : Long.compare(a.turn, b.turn));
    private final Waiters thread = new Waiters();
    private long scheduled;
    private boolean cancelled;

    public Timer() { this("Timer-" + timers++); }
    public Timer(boolean daemon) { this("Timer-" + timers++, daemon); }
    public Timer(String name) { this(name, Thread.currentThread().isDaemon()); }

    public Timer(String name, boolean daemon) {
        Thread runner = new Thread(this::work); // takes a number, as the JDK's does
        runner.setName(name);
        runner.setDaemon(daemon);
        runner.start();
    }

    private void work() {
        try {
            while (!cancelled) {
                TimerTask task = tasks.peek();
                if (task == null) rest(Waiters.FOREVER);
                else if (task.over) tasks.poll();
                else if (task.due > System.currentTimeMillis()) rest(TimeUnit.MILLISECONDS.toNanos(task.due - System.currentTimeMillis()));
                else fire(tasks.poll());
            }
        } finally {
            cancelled = true; // what a task throws ends the timer
            tasks.clear();
        }
    }

    private void rest(long nanos) {
        try {
            thread.await(this, nanos);
        } catch (InterruptedException ignored) {
            // A timer's thread does not heed interrupts.
        }
    }

    private void fire(TimerTask task) {
        task.over = task.period == 0;
        if (!task.over) {
            task.due = task.period > 0 ? task.due + task.period : System.currentTimeMillis() - task.period;
            tasks.add(task);
        }
        task.run();
    }

    public void schedule(TimerTask task, long delay) { plan(task, after(delay), 0); }
    public void schedule(TimerTask task, Date time) { plan(task, time.getTime(), 0); }
    public void schedule(TimerTask task, long delay, long period) { plan(task, after(delay), -positive(period)); }
    public void schedule(TimerTask task, Date time, long period) { plan(task, time.getTime(), -positive(period)); }
    public void scheduleAtFixedRate(TimerTask task, long delay, long period) { plan(task, after(delay), positive(period)); }
    public void scheduleAtFixedRate(TimerTask task, Date time, long period) { plan(task, time.getTime(), positive(period)); }

    private static long after(long delay) {
        if (delay < 0) throw new IllegalArgumentException("Negative delay.");
        return System.currentTimeMillis() + delay;
    }

    private static long positive(long period) {
        if (period <= 0) throw new IllegalArgumentException("Non-positive period.");
        return Math.min(period, Long.MAX_VALUE / 2);
    }

    private void plan(TimerTask task, long due, long period) {
        if (due < 0) throw new IllegalArgumentException("Illegal execution time.");
        if (cancelled) throw new IllegalStateException("Timer already cancelled.");
        if (task.scheduled || task.over) throw new IllegalStateException("Task already scheduled or cancelled");
        task.scheduled = true;
        task.due = due;
        task.period = period;
        task.turn = scheduled++;
        tasks.add(task);
        if (tasks.peek() == task) thread.wakeOne();
    }

    public void cancel() {
        cancelled = true;
        tasks.clear();
        thread.wakeOne();
    }

    public int purge() {
        int before = tasks.size();
        tasks.removeIf(task -> task.over);
        return before - tasks.size();
    }
}
