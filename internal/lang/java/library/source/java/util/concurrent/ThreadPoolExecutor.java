package java.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import playground.internal.ThreadList;
import playground.internal.Waiters;

public class ThreadPoolExecutor extends AbstractExecutorService {
    static final int RUNNING = 0, DRAINING = 1, STOPPED = 2, ENDING = 3, TERMINATED = 4;
    private static final int CROWD = 256;

    private final BlockingQueue<Runnable> queue;
    private final ThreadList workers = new ThreadList(), active = new ThreadList();
    private final Waiters termination = new Waiters();
    private ThreadFactory factory;
    private RejectedExecutionHandler handler;
    private int core, maximum, largest;
    private int size; // also counts the threads that the factory is still making
    private long keepAlive, completed;
    private boolean coreTimesOut;
    int state;

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(core, maximum, keepAlive, unit, queue, Executors.defaultThreadFactory(), new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        this(core, maximum, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            RejectedExecutionHandler handler) {
        this(core, maximum, keepAlive, unit, queue, Executors.defaultThreadFactory(), handler);
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory,
            RejectedExecutionHandler handler) {
        if (core < 0 || maximum <= 0 || maximum < core || keepAlive < 0) throw new IllegalArgumentException();
        if (queue == null || factory == null || handler == null) throw new NullPointerException();
        this.core = core;
        this.maximum = maximum;
        this.keepAlive = unit.toNanos(keepAlive);
        this.queue = queue;
        this.factory = factory;
        this.handler = handler;
    }

    public void execute(Runnable task) {
        if (task == null) throw new NullPointerException();
        if (hire(task, core)) return;
        if (state == RUNNING && (queue.offer(task) || letCrowdCatchUp() && queue.offer(task))) {
            if (state != RUNNING && remove(task)) reject(task);
            else hire(null, 1);
        } else if (!hire(task, maximum)) {
            reject(task);
        }
    }

    /** Real workers run beside the thread that feeds them. Ours need a turn, or a cached pool would outgrow the limit on threads. */
    private boolean letCrowdCatchUp() {
        if (size == 0 || size % CROWD != 0 || size >= maximum) return false;
        Waiters.park(this, 1);
        return true;
    }

    final void reject(Runnable task) { handler.rejectedExecution(task, this); }

    /** Starts a worker, if there are fewer than the limit. */
    final boolean hire(Runnable first, int limit) {
        if (size >= limit || state != RUNNING && (state > DRAINING || first != null || queue.isEmpty())) return false;
        size++;
        Thread thread = null;
        try {
            Thread made = factory.newThread(new Worker(first));
            if (made == null || state != RUNNING && (state > DRAINING || first != null)) return false;
            made.start();
            workers.add(thread = made);
            if (first != null) active.add(thread);
            if (workers.size() > largest) largest = workers.size();
            return true;
        } finally {
            if (thread == null) {
                size--;
                tryToEnd();
            }
        }
    }

    private final class Worker implements Runnable {
        private Runnable first;

        Worker(Runnable first) { this.first = first; }

        public void run() {
            Thread me = Thread.currentThread();
            Runnable task = first;
            first = null;
            try {
                for (; task != null || (task = nextTask()) != null; task = null) runTask(me, task);
            } finally {
                workers.remove(me);
                size--;
                tryToEnd();
                if (task != null) hire(null, maximum); // it was killed by what the task threw
                else if (!queue.isEmpty()) hire(null, 1);
            }
        }
    }

    private void runTask(Thread me, Runnable task) {
        if (!active.contains(me)) active.add(me);
        if (state >= STOPPED) me.interrupt();
        else Thread.interrupted();
        try {
            beforeExecute(me, task);
            try {
                task.run();
                afterExecute(task, null);
            } catch (Throwable e) {
                afterExecute(task, e);
                throw e;
            }
        } finally {
            active.remove(me);
            completed++;
        }
    }

    /** Returns null when the worker is to end. */
    private Runnable nextTask() {
        for (boolean timedOut = false; state == RUNNING || state == DRAINING && !queue.isEmpty(); ) {
            boolean spare = coreTimesOut || size > core;
            if ((size > maximum || spare && timedOut) && (size > 1 || queue.isEmpty())) break;
            try {
                Runnable task = spare ? queue.poll(keepAlive, TimeUnit.NANOSECONDS) : queue.take();
                if (task != null) return task;
                timedOut = true;
            } catch (InterruptedException e) {
                timedOut = false;
            }
        }
        return null;
    }

    private void interruptIdle() {
        for (Thread worker : workers.toList()) if (!active.contains(worker)) worker.interrupt();
    }

    final void tryToEnd() {
        if (state == RUNNING || state >= ENDING || state == DRAINING && !queue.isEmpty()) return;
        if (size > 0) {
            interruptIdle();
            return;
        }
        state = ENDING;
        try {
            terminated();
        } finally {
            state = TERMINATED;
            termination.wakeAll();
        }
    }

    public void shutdown() {
        if (state == RUNNING) state = DRAINING;
        dropUnwanted();
        tryToEnd();
    }

    /** Lets a scheduled pool drop the tasks that are not to run after a shutdown. */
    void dropUnwanted() {}

    public List<Runnable> shutdownNow() {
        if (state < STOPPED) state = STOPPED;
        for (Thread worker : workers.toList()) worker.interrupt();
        List<Runnable> left = new ArrayList<>();
        queue.drainTo(left);
        for (Runnable notDue : new ArrayList<>(queue)) if (queue.remove(notDue)) left.add(notDue);
        tryToEnd();
        return left;
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        long nanos = unit.toNanos(timeout);
        if (state != TERMINATED && nanos > 0) termination.await(this, nanos);
        return state == TERMINATED;
    }

    public boolean remove(Runnable task) {
        boolean removed = queue.remove(task);
        tryToEnd();
        return removed;
    }

    public void purge() {
        queue.removeIf(task -> task instanceof Future<?> future && future.isCancelled());
        tryToEnd();
    }

    public boolean prestartCoreThread() { return hire(null, core); }

    public int prestartAllCoreThreads() {
        int count = 0;
        while (hire(null, core)) count++;
        return count;
    }

    public void setCorePoolSize(int next) {
        if (next < 0 || next > maximum) throw new IllegalArgumentException();
        int wanted = Math.min(next - core, queue.size());
        core = next;
        if (size > core) interruptIdle();
        while (wanted > 0 && hire(null, core)) wanted--;
    }

    public void setMaximumPoolSize(int next) {
        if (next <= 0 || next < core) throw new IllegalArgumentException();
        maximum = next;
        if (size > maximum) interruptIdle();
    }

    public void setKeepAliveTime(long time, TimeUnit unit) {
        if (time < 0) throw new IllegalArgumentException();
        checkKeepAlive(time, coreTimesOut);
        long old = keepAlive;
        keepAlive = unit.toNanos(time);
        if (keepAlive < old) interruptIdle();
    }

    public void allowCoreThreadTimeOut(boolean allowed) {
        checkKeepAlive(keepAlive, allowed);
        if (allowed && !coreTimesOut) interruptIdle();
        coreTimesOut = allowed;
    }

    private static void checkKeepAlive(long time, boolean coreTimesOut) {
        if (time == 0 && coreTimesOut) throw new IllegalArgumentException("Core threads must have nonzero keep alive times");
    }

    public void setThreadFactory(ThreadFactory factory) { this.factory = Objects.requireNonNull(factory); }
    public void setRejectedExecutionHandler(RejectedExecutionHandler handler) { this.handler = Objects.requireNonNull(handler); }
    public ThreadFactory getThreadFactory() { return factory; }
    public RejectedExecutionHandler getRejectedExecutionHandler() { return handler; }
    public boolean allowsCoreThreadTimeOut() { return coreTimesOut; }
    public long getKeepAliveTime(TimeUnit unit) { return unit.convert(keepAlive, TimeUnit.NANOSECONDS); }
    public BlockingQueue<Runnable> getQueue() { return queue; }
    public boolean isShutdown() { return state != RUNNING; }
    public boolean isTerminating() { return state != RUNNING && state != TERMINATED; }
    public boolean isTerminated() { return state == TERMINATED; }
    public int getCorePoolSize() { return core; }
    public int getMaximumPoolSize() { return maximum; }
    public int getPoolSize() { return workers.size(); }
    public int getLargestPoolSize() { return largest; }
    public int getActiveCount() { return active.size(); }
    public long getTaskCount() { return completed + active.size() + queue.size(); }
    public long getCompletedTaskCount() { return completed; }

    protected void beforeExecute(Thread thread, Runnable task) {}
    protected void afterExecute(Runnable task, Throwable failure) {}
    protected void terminated() {}

    public String toString() {
        return super.toString() + "[" + (state == RUNNING ? "Running" : state == TERMINATED ? "Terminated" : "Shutting down")
            + ", pool size = " + workers.size() + ", active threads = " + active.size()
            + ", queued tasks = " + queue.size() + ", completed tasks = " + completed + "]";
    }

    public static class AbortPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            throw new RejectedExecutionException("Task " + task + " rejected from " + pool);
        }
    }

    public static class CallerRunsPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (!pool.isShutdown()) task.run();
        }
    }

    public static class DiscardPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {}
    }

    public static class DiscardOldestPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (pool.isShutdown()) return;
            pool.getQueue().poll();
            pool.execute(task);
        }
    }
}
