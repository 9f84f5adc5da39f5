package java.util.concurrent;

import java.util.Objects;
import playground.internal.Waiters;

public class FutureTask<V> implements RunnableFuture<V> {
    private final Waiters waiters = new Waiters();
    private Callable<V> task; // null once it is done
    private Thread runner;
    private V value;
    private Throwable failure;
    private boolean failed, cancelled;

    public FutureTask(Callable<V> task) { this.task = Objects.requireNonNull(task); }
    public FutureTask(Runnable task, V result) { this.task = Executors.callable(task, result); }

    public void run() { attempt(true); }

    protected boolean runAndReset() { return attempt(false); }

    private boolean attempt(boolean keepsResult) {
        if (task == null || runner != null) return false;
        runner = Thread.currentThread();
        try {
            V result;
            try {
                result = task.call();
            } catch (Throwable e) {
                setException(e);
                return false;
            }
            if (keepsResult) set(result);
            return task != null;
        } finally {
            runner = null;
        }
    }

    protected void set(V value) {
        if (task == null) return;
        this.value = value;
        finish();
    }

    protected void setException(Throwable failure) {
        if (task == null) return;
        this.failure = failure;
        failed = true;
        finish();
    }

    public boolean cancel(boolean interrupt) {
        if (task == null) return false;
        cancelled = true;
        if (interrupt && runner != null) runner.interrupt();
        finish();
        return true;
    }

    private void finish() {
        task = null;
        waiters.wakeAll();
        done();
    }

    protected void done() {}

    public boolean isCancelled() { return cancelled; }
    public boolean isDone() { return task == null; }

    public V get() throws InterruptedException, ExecutionException {
        if (task != null) waiters.await(this, Waiters.FOREVER);
        return outcome();
    }

    public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        long nanos = unit.toNanos(timeout);
        if (task != null) waiters.await(this, nanos);
        if (task != null) throw new TimeoutException();
        return outcome();
    }

    private V outcome() throws ExecutionException {
        if (cancelled) throw new CancellationException();
        if (failed) throw new ExecutionException(failure);
        return value;
    }

    public String toString() {
        return super.toString() + (task != null ? "[Not completed, task = " + task + "]"
            : cancelled ? "[Cancelled]" : failed ? "[Completed exceptionally: " + failure + "]" : "[Completed normally]");
    }
}
