package java.util.concurrent;

import java.util.List;
import java.util.Objects;

public class Executors {
    private static int pools;

    private Executors() {}

    public static ExecutorService newFixedThreadPool(int size) { return newFixedThreadPool(size, defaultThreadFactory()); }
    public static ExecutorService newCachedThreadPool() { return newCachedThreadPool(defaultThreadFactory()); }
    public static ExecutorService newSingleThreadExecutor() { return newSingleThreadExecutor(defaultThreadFactory()); }
    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) { return new Delegate(newFixedThreadPool(1, factory)); }
    public static ExecutorService newWorkStealingPool() { return new ForkJoinPool(); }
    public static ExecutorService newWorkStealingPool(int parallelism) { return new ForkJoinPool(parallelism); }
    public static ExecutorService unconfigurableExecutorService(ExecutorService service) { return new Delegate(service); }
    public static ScheduledExecutorService newScheduledThreadPool(int core) { return new ScheduledThreadPoolExecutor(core); }
    public static ScheduledExecutorService newScheduledThreadPool(int core, ThreadFactory factory) { return new ScheduledThreadPoolExecutor(core, factory); }
    public static ScheduledExecutorService newSingleThreadScheduledExecutor() { return newSingleThreadScheduledExecutor(defaultThreadFactory()); }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
        return new ScheduledDelegate(new ScheduledThreadPoolExecutor(1, factory));
    }

    public static ExecutorService newFixedThreadPool(int size, ThreadFactory factory) {
        return new ThreadPoolExecutor(size, size, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<Runnable>(), factory);
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, new SynchronousQueue<Runnable>(), factory);
    }

    public static ThreadFactory defaultThreadFactory() { return new DefaultThreadFactory(); }
    public static Callable<Object> callable(Runnable task) { return new RunnableAdapter<Object>(task, null); }
    public static <T> Callable<T> callable(Runnable task, T result) { return new RunnableAdapter<T>(task, result); }

    private static final class DefaultThreadFactory implements ThreadFactory {
        private final int pool = ++pools;
        private int threads;

        public Thread newThread(Runnable task) {
            Thread thread = new Thread(task, "pool-" + pool + "-thread-" + ++threads);
            thread.setDaemon(false);
            thread.setPriority(Thread.NORM_PRIORITY);
            return thread;
        }
    }

    private static final class RunnableAdapter<T> implements Callable<T> {
        private final Runnable task;
        private final T result;

        RunnableAdapter(Runnable task, T result) {
            if (task == null) throw new NullPointerException();
            this.task = task;
            this.result = result;
        }

        public T call() {
            task.run();
            return result;
        }

        public String toString() { return super.toString() + "[Wrapped task = " + task + "]"; }
    }

    /** Hides a pool, which then cannot be cast and resized. */
    private static class Delegate extends AbstractExecutorService {
        private final ExecutorService pool;

        Delegate(ExecutorService pool) { this.pool = Objects.requireNonNull(pool); }

        public void execute(Runnable task) { pool.execute(task); }
        public void shutdown() { pool.shutdown(); }
        public List<Runnable> shutdownNow() { return pool.shutdownNow(); }
        public boolean isShutdown() { return pool.isShutdown(); }
        public boolean isTerminated() { return pool.isTerminated(); }
        public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException { return pool.awaitTermination(timeout, unit); }
        public Future<?> submit(Runnable task) { return pool.submit(task); }
        public <T> Future<T> submit(Runnable task, T result) { return pool.submit(task, result); }
        public <T> Future<T> submit(Callable<T> task) { return pool.submit(task); }
    }

    private static final class ScheduledDelegate extends Delegate implements ScheduledExecutorService {
        private final ScheduledExecutorService pool;

        ScheduledDelegate(ScheduledExecutorService pool) {
            super(pool);
            this.pool = pool;
        }

        public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) { return pool.schedule(task, delay, unit); }
        public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) { return pool.schedule(task, delay, unit); }

        public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
            return pool.scheduleAtFixedRate(task, delay, period, unit);
        }

        public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long period, TimeUnit unit) {
            return pool.scheduleWithFixedDelay(task, delay, period, unit);
        }
    }
}
