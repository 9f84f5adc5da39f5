package java.util.concurrent;

import java.util.Objects;

public class ExecutorCompletionService<V> implements CompletionService<V> {
    private final Executor executor;
    private final BlockingQueue<Future<V>> finished;

    public ExecutorCompletionService(Executor executor) { this(executor, new LinkedBlockingQueue<Future<V>>()); }

    public ExecutorCompletionService(Executor executor, BlockingQueue<Future<V>> finished) {
        this.executor = Objects.requireNonNull(executor);
        this.finished = Objects.requireNonNull(finished);
    }

    public Future<V> submit(Callable<V> task) {
        RunnableFuture<V> future = executor instanceof AbstractExecutorService service ? service.newTaskFor(task) : new FutureTask<V>(task);
        executor.execute(new FutureTask<Void>(future, null) {
            protected void done() { finished.add(future); }
        });
        return future;
    }

    public Future<V> submit(Runnable task, V result) { return submit(Executors.callable(task, result)); }
    public Future<V> take() throws InterruptedException { return finished.take(); }
    public Future<V> poll() { return finished.poll(); }
    public Future<V> poll(long timeout, TimeUnit unit) throws InterruptedException { return finished.poll(timeout, unit); }
}
