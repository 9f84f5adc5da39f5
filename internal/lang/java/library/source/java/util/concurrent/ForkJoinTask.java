package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Objects;
import playground.internal.Waiters;

public abstract class ForkJoinTask<V> implements Future<V>, Serializable {
    private final Waiters waiters = new Waiters();
    private boolean done, cancelled;
    private Throwable failure;

    public ForkJoinTask() {}

    public abstract V getRawResult();
    protected abstract void setRawResult(V value);
    protected abstract boolean exec();

    final void perform() {
        try {
            if (!done && exec()) finish(null);
        } catch (Throwable e) {
            finish(e);
        }
    }

    private void finish(Throwable failure) {
        if (done) return;
        done = true;
        this.failure = failure;
        waiters.wakeAll();
    }

    public final ForkJoinTask<V> fork() {
        pool().push(this);
        return this;
    }

    private static ForkJoinPool pool() { return ForkJoinPool.current() != null ? ForkJoinPool.current() : ForkJoinPool.commonPool(); }

    public final void quietlyJoin() {
        if (!done && pool().takeBack(this)) perform();
        if (!done) ForkJoinPool.awaitUninterruptibly(waiters, this);
    }

    public final V join() {
        quietlyJoin();
        if (failure instanceof Error error) throw error;
        if (failure != null) throw (RuntimeException) failure;
        return getRawResult();
    }

    public final V invoke() {
        perform();
        return join();
    }

    public static void invokeAll(ForkJoinTask<?> first, ForkJoinTask<?> second) { invokeAll(new ForkJoinTask<?>[] {first, second}); }

    public static void invokeAll(ForkJoinTask<?>... tasks) {
        for (int i = tasks.length - 1; i > 0; i--) tasks[i].fork();
        if (tasks.length > 0) tasks[0].perform();
        for (ForkJoinTask<?> task : tasks) task.join();
    }

    public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        invokeAll(tasks.toArray(new ForkJoinTask<?>[0]));
        return tasks;
    }

    public final V get() throws InterruptedException, ExecutionException {
        if (!done) ForkJoinPool.await(waiters, this, Waiters.FOREVER);
        if (cancelled) throw new CancellationException();
        if (failure != null) throw new ExecutionException(failure);
        return getRawResult();
    }

    public final V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (!done) ForkJoinPool.await(waiters, this, unit.toNanos(timeout));
        if (!done) throw new TimeoutException();
        return get();
    }

    public boolean cancel(boolean interrupt) {
        cancelled |= !done;
        finish(new CancellationException());
        return cancelled;
    }

    public final boolean isDone() { return done; }
    public final boolean isCancelled() { return cancelled; }
    public final boolean isCompletedNormally() { return done && failure == null; }
    public final boolean isCompletedAbnormally() { return failure != null; }
    public final Throwable getException() { return failure; }

    public static ForkJoinTask<?> adapt(Runnable task) { return adapt(Executors.callable(task)); }
    public static <T> ForkJoinTask<T> adapt(Runnable task, T result) { return adapt(Executors.callable(task, result)); }

    public static <T> ForkJoinTask<T> adapt(Callable<? extends T> task) {
        Objects.requireNonNull(task);
        return new RecursiveTask<T>() {
            protected T compute() {
                try {
                    return task.call();
                } catch (RuntimeException e) {
                    throw e;
                } catch (Exception e) {
                    throw new RuntimeException(e);
                }
            }
        };
    }
}
