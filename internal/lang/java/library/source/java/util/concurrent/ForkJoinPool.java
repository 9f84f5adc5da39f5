package java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import playground.internal.Machine;
import playground.internal.ThreadList;
import playground.internal.Waiters;

/** Daemon threads over one queue, which is one of the ways in which real work stealing can fall out. */
public class ForkJoinPool extends AbstractExecutorService {
    private static ForkJoinPool common;
    private static int pools;

    private final LinkedBlockingDeque<ForkJoinTask<?>> queue = new LinkedBlockingDeque<>();
    private final ThreadList workers = new ThreadList();
    private final Waiters idle = new Waiters(), termination = new Waiters();
    private final String name;
    private final int parallelism;
    private int joining; // workers that wait for a result, and for which others may stand in
    private boolean shutdown;

    public ForkJoinPool() { this(Runtime.getRuntime().availableProcessors()); }

    public ForkJoinPool(int parallelism) {
        if (parallelism <= 0 || parallelism > 0x7fff) throw new IllegalArgumentException();
        this.parallelism = parallelism;
        name = "ForkJoinPool-" + ++pools;
    }

    private ForkJoinPool(String name) {
        this.name = name;
        parallelism = getCommonPoolParallelism();
    }

    public static ForkJoinPool commonPool() { return common != null ? common : (common = new ForkJoinPool("ForkJoinPool.commonPool")); }
    public static int getCommonPoolParallelism() { return Runtime.getRuntime().availableProcessors() - 1; }

    /** The pool that the current thread works for, or null. */
    static ForkJoinPool current() { return Thread.currentThread() instanceof Worker worker ? worker.pool : null; }

    /** Waits for a result without starving the pool of the thread that does so. */
    static void await(Waiters waiters, Object blocker, long nanos) throws InterruptedException {
        ForkJoinPool pool = current();
        if (pool != null) {
            pool.joining++;
            pool.findWorker();
        }
        try {
            waiters.await(blocker, nanos);
        } finally {
            if (pool != null) pool.joining--;
        }
    }

    static void awaitUninterruptibly(Waiters waiters, Object blocker) {
        try {
            await(waiters, blocker, Waiters.FOREVER);
        } catch (InterruptedException e) {
            awaitUninterruptibly(waiters, blocker);
            Thread.currentThread().interrupt();
        }
    }

    private void findWorker() {
        if (queue.isEmpty() || idle.wakeOne() || workers.size() - joining >= parallelism) return;
        Thread worker = new Worker(this, name + "-worker-" + (workers.size() + 1));
        workers.add(worker);
        worker.setDaemon(true);
        worker.start();
    }

    private static final class Worker extends Thread {
        final ForkJoinPool pool;

        Worker(ForkJoinPool pool, String name) {
            super(name);
            this.pool = pool;
        }

        public void run() { pool.work(); }
    }

    private void work() {
        while (!shutdown || !queue.isEmpty()) {
            Thread.interrupted();
            if (queue.isEmpty()) idle.awaitUninterruptibly(queue);
            else queue.poll().perform();
        }
        workers.remove(Thread.currentThread());
        if (isTerminated()) termination.wakeAll();
    }

    final void push(ForkJoinTask<?> task) {
        queue.add(task);
        findWorker();
    }

    final boolean takeBack(ForkJoinTask<?> task) { return queue.removeLastOccurrence(task); }

    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) {
        if (shutdown) throw new RejectedExecutionException();
        push(task);
        return task;
    }

    public ForkJoinTask<?> submit(Runnable task) { return submit(ForkJoinTask.adapt(task)); }
    public <T> ForkJoinTask<T> submit(Runnable task, T result) { return submit(ForkJoinTask.<T>adapt(task, result)); }
    public <T> ForkJoinTask<T> submit(Callable<T> task) { return submit(ForkJoinTask.<T>adapt(task)); }
    public <T> T invoke(ForkJoinTask<T> task) { return submit(task).join(); }
    public void execute(ForkJoinTask<?> task) { submit(task); }

    public void execute(Runnable task) {
        Objects.requireNonNull(task);
        submit(new RecursiveAction() {
            protected void compute() {
                try {
                    task.run();
                } catch (Throwable e) {
                    Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
                }
            }
        });
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) {
        List<Future<T>> futures = new ArrayList<>();
        for (Callable<T> task : tasks) futures.add(submit(task));
        for (Future<T> future : futures) ((ForkJoinTask<T>) future).quietlyJoin();
        return futures;
    }

    public void shutdown() {
        if (this == common) return;
        shutdown = true;
        idle.wakeAll();
        if (isTerminated()) termination.wakeAll();
    }

    public List<Runnable> shutdownNow() {
        if (this != common) {
            while (!queue.isEmpty()) queue.poll().cancel(false);
            for (Thread worker : workers.toList()) worker.interrupt();
            shutdown();
        }
        return Collections.emptyList();
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        if (this == common) throw Machine.unsupported("ForkJoinPool.commonPool().awaitTermination");
        if (!isTerminated()) termination.await(this, unit.toNanos(timeout));
        return isTerminated();
    }

    public boolean isShutdown() { return shutdown; }
    public boolean isTerminated() { return shutdown && workers.size() == 0; }
    public int getParallelism() { return parallelism; }
    public int getPoolSize() { return workers.size(); }
}
