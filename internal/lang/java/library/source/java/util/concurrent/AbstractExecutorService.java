package java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import playground.internal.Waiters;

public abstract class AbstractExecutorService implements ExecutorService {
    public AbstractExecutorService() {}

    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) { return new FutureTask<T>(task, result); }
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) { return new FutureTask<T>(task); }

    public Future<?> submit(Runnable task) { return start(newTaskFor(task, (Object) null)); }
    public <T> Future<T> submit(Runnable task, T result) { return start(newTaskFor(task, result)); }
    public <T> Future<T> submit(Callable<T> task) { return start(newTaskFor(task)); }

    private <T> Future<T> start(RunnableFuture<T> future) {
        execute(future);
        return future;
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return all(tasks, Waiters.FOREVER);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit) throws InterruptedException {
        return all(tasks, unit.toNanos(timeout));
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        return any(tasks, Waiters.FOREVER).get();
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        Future<T> first = any(tasks, unit.toNanos(timeout));
        if (first == null) throw new TimeoutException();
        return first.get();
    }

    private <T> List<Future<T>> all(Collection<? extends Callable<T>> tasks, long nanos) throws InterruptedException {
        long start = startOf(nanos);
        List<Future<T>> futures = new ArrayList<>();
        try {
            for (Callable<T> task : tasks) futures.add(newTaskFor(task));
            for (Future<T> future : futures) if (left(nanos, start) > 0) execute((Runnable) future);
            for (Future<T> future : futures) {
                try {
                    if (nanos == Waiters.FOREVER) future.get();
                    else future.get(left(nanos, start), TimeUnit.NANOSECONDS);
                } catch (ExecutionException | CancellationException e) {
                    continue; // the future keeps it for the caller
                } catch (TimeoutException e) {
                    break;
                }
            }
            return futures;
        } finally {
            cancel(futures);
        }
    }

    /** Returns the first to succeed, or null when the time is up. */
    private <T> Future<T> any(Collection<? extends Callable<T>> tasks, long nanos) throws InterruptedException, ExecutionException {
        if (tasks.isEmpty()) throw new IllegalArgumentException();
        long start = startOf(nanos);
        CompletionService<T> service = new ExecutorCompletionService<T>(this);
        List<Future<T>> futures = new ArrayList<>();
        Iterator<? extends Callable<T>> unstarted = tasks.iterator();
        try {
            for (int failures = 1; ; failures++) {
                Future<T> next;
                while ((next = service.poll()) == null && unstarted.hasNext()) futures.add(service.submit(unstarted.next()));
                if (next == null) next = service.poll(left(nanos, start), TimeUnit.NANOSECONDS);
                try {
                    if (next != null) next.get();
                    return next;
                } catch (ExecutionException | CancellationException e) {
                    if (failures == tasks.size()) throw e instanceof ExecutionException failure ? failure : new ExecutionException(e);
                }
            }
        } finally {
            cancel(futures);
        }
    }

    // Without a timeout the clock is not read, which keeps it out of a search's states.
    private static long startOf(long nanos) { return nanos == Waiters.FOREVER ? 0 : System.nanoTime(); }
    private static long left(long nanos, long start) { return Math.max(nanos, 0) - (startOf(nanos) - start); }

    private static <T> void cancel(List<Future<T>> futures) {
        for (Future<T> future : futures) if (!future.isDone()) future.cancel(true);
    }
}
