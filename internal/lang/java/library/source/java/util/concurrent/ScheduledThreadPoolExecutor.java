package java.util.concurrent;

public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
    private boolean keepsPeriodic, keepsDelayed = true, removesCancelled;
    private long scheduled;

    public ScheduledThreadPoolExecutor(int core) { this(core, Executors.defaultThreadFactory(), new AbortPolicy()); }
    public ScheduledThreadPoolExecutor(int core, ThreadFactory factory) { this(core, factory, new AbortPolicy()); }
    public ScheduledThreadPoolExecutor(int core, RejectedExecutionHandler handler) { this(core, Executors.defaultThreadFactory(), handler); }

    public ScheduledThreadPoolExecutor(int core, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(core, Integer.MAX_VALUE, 10, TimeUnit.MILLISECONDS, (BlockingQueue<Runnable>) (Object) new DelayQueue<Delayed>(), factory, handler);
    }

    private static final long AT_ONCE = Long.MIN_VALUE;

    private final class ScheduledFutureTask<V> extends FutureTask<V> implements RunnableScheduledFuture<V> {
        private final long period; // positive for a fixed rate, negative for a fixed delay
        private RunnableScheduledFuture<V> decorated;
        private long due;
        private long turn; // of two that are due at once, a real clock would have put the one set earlier first

        ScheduledFutureTask(Callable<V> task, long delay, long period, TimeUnit unit) {
            super(task);
            this.period = period < 0 ? -unit.toNanos(-period) : unit.toNanos(period);
            // With no task to be compared with, one that is due at once needs no clock, which keeps a search small.
            if (delay <= 0 && period == 0 && getQueue().isEmpty()) due = AT_ONCE;
            else setDelay(unit.toNanos(delay));
        }

        private void setDelay(long nanos) {
            due = System.nanoTime() + Math.max(0, Math.min(nanos, Long.MAX_VALUE / 2));
            turn = scheduled++;
        }

        public long getDelay(TimeUnit unit) { return due == AT_ONCE ? 0 : unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS); }
        public boolean isPeriodic() { return period != 0; }

        public int compareTo(Delayed other) {
            if (other instanceof ScheduledFutureTask<?> task) return due != task.due ? Long.compare(due, task.due) : Long.compare(turn, task.turn);
            return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
        }

        public void run() {
            if (!mayRun(this)) {
                cancel(false);
            } else if (period == 0) {
                super.run();
            } else if (runAndReset()) {
                if (period > 0) due += Math.min(period, Long.MAX_VALUE / 2);
                else setDelay(-period);
                if (mayRun(this)) enqueue(decorated);
                else cancel(false);
            }
        }

        public boolean cancel(boolean interrupt) {
            boolean cancelled = super.cancel(interrupt);
            if (cancelled && removesCancelled) remove(this);
            return cancelled;
        }
    }

    private boolean mayRun(RunnableScheduledFuture<?> task) {
        if (state != DRAINING) return state == RUNNING;
        return task.isPeriodic() ? keepsPeriodic : keepsDelayed || task.getDelay(TimeUnit.NANOSECONDS) <= 0;
    }

    private void enqueue(Runnable task) {
        getQueue().add(task);
        hire(null, Math.max(getCorePoolSize(), 1));
    }

    private <V> ScheduledFuture<V> admit(RunnableScheduledFuture<V> future) {
        if (state == RUNNING) enqueue(future);
        else reject(future);
        return future;
    }

    private ScheduledFuture<?> plan(Runnable task, long delay, long period, TimeUnit unit) {
        ScheduledFutureTask<Object> future = new ScheduledFutureTask<Object>(Executors.callable(task), delay, period, unit);
        return admit(future.decorated = decorateTask(task, future));
    }

    protected <V> RunnableScheduledFuture<V> decorateTask(Runnable task, RunnableScheduledFuture<V> future) { return future; }
    protected <V> RunnableScheduledFuture<V> decorateTask(Callable<V> task, RunnableScheduledFuture<V> future) { return future; }

    private static long positive(long period) {
        if (period <= 0) throw new IllegalArgumentException();
        return period;
    }

    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) { return plan(task, delay, 0, unit); }

    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return admit(decorateTask(task, new ScheduledFutureTask<V>(task, delay, 0, unit)));
    }

    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        return plan(task, delay, positive(period), unit);
    }

    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long period, TimeUnit unit) {
        return plan(task, delay, -positive(period), unit);
    }

    public void execute(Runnable task) { schedule(task, 0, TimeUnit.NANOSECONDS); }
    public Future<?> submit(Runnable task) { return schedule(task, 0, TimeUnit.NANOSECONDS); }
    public <T> Future<T> submit(Runnable task, T result) { return schedule(Executors.callable(task, result), 0, TimeUnit.NANOSECONDS); }
    public <T> Future<T> submit(Callable<T> task) { return schedule(task, 0, TimeUnit.NANOSECONDS); }

    final void dropUnwanted() {
        if (state == RUNNING) return;
        for (Object queued : getQueue().toArray()) {
            if (queued instanceof RunnableScheduledFuture<?> task && (task.isCancelled() || !mayRun(task)) && remove(task)) task.cancel(false);
        }
    }

    public void setContinueExistingPeriodicTasksAfterShutdownPolicy(boolean keeps) {
        keepsPeriodic = keeps;
        dropUnwanted();
    }

    public void setExecuteExistingDelayedTasksAfterShutdownPolicy(boolean keeps) {
        keepsDelayed = keeps;
        dropUnwanted();
    }

    public void setRemoveOnCancelPolicy(boolean removes) { removesCancelled = removes; }
    public boolean getContinueExistingPeriodicTasksAfterShutdownPolicy() { return keepsPeriodic; }
    public boolean getExecuteExistingDelayedTasksAfterShutdownPolicy() { return keepsDelayed; }
    public boolean getRemoveOnCancelPolicy() { return removesCancelled; }
}
