package java.util.concurrent;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import playground.internal.Waiters;

public class CompletableFuture<T> implements Future<T>, CompletionStage<T> {
    private static ScheduledThreadPoolExecutor delayer;

    private final Waiters waiters = new Waiters();
    private Link dependents; // the latest first, which is the order in which they run
    private boolean done;
    private T value;
    private Throwable failure;

    public CompletableFuture() {}

    /** What a stage does, given the source whose outcome counts. */
    private interface Rule {
        void apply(CompletableFuture<Object> source, CompletableFuture<Object> target);
    }

    private static final class Link {
        final Step step;
        Link next;

        Link(Step step, Link next) {
            this.step = step;
            this.next = next;
        }
    }

    /** A stage that waits for some of its sources. */
    private static final class Step implements Runnable {
        CompletableFuture<?>[] sources;
        CompletableFuture<Object> source, target;
        Executor executor;
        Rule rule;
        boolean needsAll, seesFailure, started;
        int firstUndone;

        boolean isReady() {
            if (!needsAll) return sources.length > 0 && choose().done;
            while (firstUndone < sources.length && sources[firstUndone].done) firstUndone++;
            return firstUndone == sources.length;
        }

        /** Of all sources the first that has failed, and of any the first that is done. */
        CompletableFuture<Object> choose() {
            for (CompletableFuture<?> source : sources) {
                if (needsAll ? source.failure != null : source.done) return (CompletableFuture<Object>) source;
            }
            return (CompletableFuture<Object>) sources[0];
        }

        /** Leaves the target's own dependents to the caller, so that a long chain needs no deep stack. */
        void start() {
            started = true;
            if (target.done) return;
            if (source == null) source = choose();
            try {
                if (source.failure != null && !seesFailure) target.follow(source);
                else if (executor == null) rule.apply(source, target);
                else executor.execute(this);
            } catch (Throwable e) {
                target.fail(e);
            }
        }

        public void run() {
            executor = null;
            start();
            for (CompletableFuture<?> source : sources) source.runDependents();
            target.runDependents();
        }
    }

    private <U> CompletableFuture<U> after(boolean needsAll, boolean seesFailure, Executor executor, Rule rule, CompletableFuture<?>... sources) {
        Step step = new Step();
        step.sources = sources;
        step.target = this.<Object>newIncompleteFuture();
        step.executor = executor;
        step.rule = rule;
        step.needsAll = needsAll;
        step.seesFailure = seesFailure;
        if (step.isReady()) step.start();
        else for (CompletableFuture<?> source : sources) if (!source.done) source.dependents = new Link(step, source.dependents);
        return (CompletableFuture<U>) step.target;
    }

    /** Programs can see this order: of a completed stage's dependents the earliest comes next, and the others after it. */
    private void runDependents() {
        if (!done) return;
        waiters.wakeAll();
        while (dependents != null) {
            Step step = dependents.step;
            dependents = dependents.next;
            if (step.started || !step.isReady()) continue;
            step.start();
            CompletableFuture<?> target = step.target;
            if (!target.done || target == this) continue;
            target.waiters.wakeAll();
            for (; target.dependents != null; target.dependents = target.dependents.next) dependents = new Link(target.dependents.step, dependents);
        }
    }

    private boolean settle(T value, Throwable failure) {
        if (done) return false;
        this.value = value;
        this.failure = failure;
        return done = true;
    }

    private void fail(Throwable e) { settle(null, e instanceof CompletionException ? e : new CompletionException(e)); }

    private void follow(CompletableFuture<?> source) {
        if (source.failure != null) fail(source.failure);
        else settle((T) source.value, null);
    }

    /** Takes the outcome of a stage, now or once it has one. */
    private void adopt(Object stage) {
        CompletableFuture<?> source = ((CompletionStage<?>) stage).toCompletableFuture();
        if (source.done) {
            follow(source);
            return;
        }
        source.copy();
        source.dependents.step.target = (CompletableFuture<Object>) this;
    }

    private boolean publish(T value, Throwable failure) {
        boolean first = settle(value, failure);
        runDependents();
        return first;
    }

    public boolean complete(T value) { return publish(value, null); }
    public boolean completeExceptionally(Throwable failure) { return publish(null, Objects.requireNonNull(failure)); }
    public boolean cancel(boolean interrupt) { return publish(null, new CancellationException()) || isCancelled(); }

    public boolean isDone() { return done; }
    public boolean isCancelled() { return failure instanceof CancellationException; }
    public boolean isCompletedExceptionally() { return failure != null; }
    public T getNow(T fallback) { return done ? join() : fallback; }

    public T join() {
        if (!done) ForkJoinPool.awaitUninterruptibly(waiters, this);
        if (failure instanceof CancellationException || failure instanceof CompletionException) throw (RuntimeException) failure;
        if (failure != null) throw new CompletionException(failure);
        return value;
    }

    public T get() throws InterruptedException, ExecutionException {
        if (!done) ForkJoinPool.await(waiters, this, Waiters.FOREVER);
        if (failure instanceof CancellationException cancellation) throw cancellation;
        if (failure == null) return value;
        throw new ExecutionException(failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure);
    }

    public T get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        long nanos = unit.toNanos(timeout);
        if (!done) ForkJoinPool.await(waiters, this, nanos);
        if (!done) throw new TimeoutException();
        return get();
    }

    public int getNumberOfDependents() {
        int count = waiters.size() - waiters.woken();
        for (Link link = dependents; link != null; link = link.next) count++;
        return count;
    }

    public String toString() {
        int count = getNumberOfDependents();
        return super.toString() + (failure != null ? "[Completed exceptionally: " + failure + "]"
            : done ? "[Completed normally]" : count == 0 ? "[Not completed]" : "[Not completed, " + count + " dependents]");
    }

    public <U> CompletableFuture<U> newIncompleteFuture() { return new CompletableFuture<U>(); }
    public Executor defaultExecutor() { return ForkJoinPool.commonPool(); }
    public CompletableFuture<T> toCompletableFuture() { return this; }
    public CompletableFuture<T> copy() { return after(true, false, null, (source, target) -> target.follow(source), this); }

    public static <U> CompletableFuture<U> completedFuture(U value) {
        CompletableFuture<U> future = new CompletableFuture<U>();
        future.settle(value, null);
        return future;
    }

    public static <U> CompletableFuture<U> failedFuture(Throwable failure) {
        CompletableFuture<U> future = new CompletableFuture<U>();
        future.completeExceptionally(failure);
        return future;
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> fn) { return new CompletableFuture<U>().completeAsync(fn); }
    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> fn, Executor executor) { return new CompletableFuture<U>().completeAsync(fn, executor); }
    public static CompletableFuture<Void> runAsync(Runnable fn) { return runAsync(fn, ForkJoinPool.commonPool()); }

    public static CompletableFuture<Void> runAsync(Runnable fn, Executor executor) {
        Function<Object, Object> run = running(fn);
        return new CompletableFuture<Void>().completeAsync(() -> (Void) run.apply(null), executor);
    }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> fn) { return completeAsync(fn, defaultExecutor()); }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> fn, Executor executor) {
        Objects.requireNonNull(fn);
        executor.execute(() -> {
            try {
                if (!done) settle(fn.get(), null);
            } catch (Throwable e) {
                fail(e);
            }
            runDependents();
        });
        return this;
    }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... all) {
        if (all.length == 0) return completedFuture(null);
        return new CompletableFuture<Void>().after(true, false, null, (source, target) -> target.settle(null, null), all.clone());
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... any) {
        return new CompletableFuture<Void>().after(false, false, null, (source, target) -> target.follow(source), any.clone());
    }

    private static Future<?> later(Runnable task, long delay, TimeUnit unit) {
        if (delayer == null) {
            delayer = new ScheduledThreadPoolExecutor(1, (Runnable worker) -> {
                Thread thread = new Thread(worker); // takes a number, as the JDK's does
                thread.setName("CompletableFutureDelayScheduler");
                thread.setDaemon(true);
                return thread;
            });
            delayer.setRemoveOnCancelPolicy(true);
        }
        return delayer.schedule(task, delay, unit);
    }

    private CompletableFuture<T> unlessDoneIn(long timeout, TimeUnit unit, Runnable task) {
        if (done) return this;
        Future<?> timer = later(task, timeout, unit);
        whenComplete((value, failure) -> timer.cancel(false));
        return this;
    }

    public CompletableFuture<T> orTimeout(long timeout, TimeUnit unit) { return unlessDoneIn(timeout, unit, () -> completeExceptionally(new TimeoutException())); }
    public CompletableFuture<T> completeOnTimeout(T value, long timeout, TimeUnit unit) { return unlessDoneIn(timeout, unit, () -> complete(value)); }
    public static Executor delayedExecutor(long delay, TimeUnit unit) { return delayedExecutor(delay, unit, ForkJoinPool.commonPool()); }
    public static Executor delayedExecutor(long delay, TimeUnit unit, Executor executor) { return task -> later(() -> executor.execute(task), delay, unit); }

    // The stages below take the learner's functions raw: their types have been checked where they were given.

    private static Executor given(Executor executor) { return Objects.requireNonNull(executor); }

    private static Function<Object, Object> accepting(Consumer fn) {
        Objects.requireNonNull(fn);
        return value -> {
            fn.accept(value);
            return null;
        };
    }

    private static Function<Object, Object> running(Runnable fn) {
        Objects.requireNonNull(fn);
        return accepting(value -> fn.run());
    }

    private static BiFunction<Object, Object, Object> acceptingBoth(BiConsumer fn) {
        Objects.requireNonNull(fn);
        return (first, second) -> {
            fn.accept(first, second);
            return null;
        };
    }

    private static Rule applying(Function fn) {
        Objects.requireNonNull(fn);
        return (source, target) -> target.settle(fn.apply(source.value), null);
    }

    private <U> CompletableFuture<U> map(Executor executor, Function<?, ?> fn) { return after(true, false, executor, applying(fn), this); }

    private <U> CompletableFuture<U> either(Executor executor, CompletionStage<?> other, Function<?, ?> fn) {
        return after(false, false, executor, applying(fn), this, other.toCompletableFuture());
    }

    private <U> CompletableFuture<U> both(Executor executor, CompletionStage<?> other, BiFunction<?, ?, ?> fn) {
        BiFunction raw = Objects.requireNonNull(fn);
        CompletableFuture<?> second = other.toCompletableFuture();
        return after(true, false, executor, (source, target) -> target.settle(raw.apply(value, second.value), null), this, second);
    }

    private CompletableFuture<Void> afterBoth(Executor executor, CompletionStage<?> other, Runnable fn) {
        return after(true, false, executor, applying(running(fn)), this, other.toCompletableFuture());
    }

    private <U> CompletableFuture<U> compose(Executor executor, Function<? super T, ?> fn) {
        Objects.requireNonNull(fn);
        return after(true, false, executor, (source, target) -> target.adopt(fn.apply(value)), this);
    }

    private <U> CompletableFuture<U> always(Executor executor, BiFunction<? super T, Throwable, ?> fn) {
        Objects.requireNonNull(fn);
        return after(true, true, executor, (source, target) -> target.settle(fn.apply(value, failure), null), this);
    }

    private CompletableFuture<T> observe(Executor executor, BiConsumer<? super T, ? super Throwable> fn) {
        Objects.requireNonNull(fn);
        return after(true, true, executor, (source, target) -> {
            try {
                fn.accept(value, failure);
            } catch (Throwable e) {
                if (failure == null) throw e;
                if (failure != e) failure.addSuppressed(e);
            }
            target.follow(this);
        }, this);
    }

    private CompletableFuture<T> recover(Executor executor, Function<Throwable, ?> fn, boolean composes) {
        Objects.requireNonNull(fn);
        return after(true, true, executor, (source, target) -> {
            if (failure == null) target.follow(this);
            else if (composes) target.adopt(fn.apply(failure));
            else target.settle(fn.apply(failure), null);
        }, this);
    }

    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> fn) { return map(null, fn); }
    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> fn) { return map(defaultExecutor(), fn); }
    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> fn, Executor executor) { return map(given(executor), fn); }
    public CompletableFuture<Void> thenAccept(Consumer<? super T> fn) { return map(null, accepting(fn)); }
    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> fn) { return map(defaultExecutor(), accepting(fn)); }
    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> fn, Executor executor) { return map(given(executor), accepting(fn)); }
    public CompletableFuture<Void> thenRun(Runnable fn) { return map(null, running(fn)); }
    public CompletableFuture<Void> thenRunAsync(Runnable fn) { return map(defaultExecutor(), running(fn)); }
    public CompletableFuture<Void> thenRunAsync(Runnable fn, Executor executor) { return map(given(executor), running(fn)); }
    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> fn) { return compose(null, fn); }
    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> fn) { return compose(defaultExecutor(), fn); }
    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> fn, Executor executor) { return compose(given(executor), fn); }
    public <U, V> CompletableFuture<V> thenCombine(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> fn) { return both(null, other, fn); }
    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> fn) { return both(defaultExecutor(), other, fn); }
    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> fn, Executor executor) { return both(given(executor), other, fn); }
    public <U> CompletableFuture<Void> thenAcceptBoth(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> fn) { return both(null, other, acceptingBoth(fn)); }
    public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> fn) { return both(defaultExecutor(), other, acceptingBoth(fn)); }
    public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> fn, Executor executor) { return both(given(executor), other, acceptingBoth(fn)); }
    public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable fn) { return afterBoth(null, other, fn); }
    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable fn) { return afterBoth(defaultExecutor(), other, fn); }
    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable fn, Executor executor) { return afterBoth(given(executor), other, fn); }
    public <U> CompletableFuture<U> applyToEither(CompletionStage<? extends T> other, Function<? super T, U> fn) { return either(null, other, fn); }
    public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other, Function<? super T, U> fn) { return either(defaultExecutor(), other, fn); }
    public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other, Function<? super T, U> fn, Executor executor) { return either(given(executor), other, fn); }
    public CompletableFuture<Void> acceptEither(CompletionStage<? extends T> other, Consumer<? super T> fn) { return either(null, other, accepting(fn)); }
    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> fn) { return either(defaultExecutor(), other, accepting(fn)); }
    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> fn, Executor executor) { return either(given(executor), other, accepting(fn)); }
    public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable fn) { return either(null, other, running(fn)); }
    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable fn) { return either(defaultExecutor(), other, running(fn)); }
    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable fn, Executor executor) { return either(given(executor), other, running(fn)); }
    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> fn) { return always(null, fn); }
    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> fn) { return always(defaultExecutor(), fn); }
    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> fn, Executor executor) { return always(given(executor), fn); }
    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> fn) { return observe(null, fn); }
    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> fn) { return observe(defaultExecutor(), fn); }
    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> fn, Executor executor) { return observe(given(executor), fn); }
    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> fn) { return recover(null, fn, false); }
    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> fn) { return recover(defaultExecutor(), fn, false); }
    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> fn, Executor executor) { return recover(given(executor), fn, false); }
    public CompletableFuture<T> exceptionallyCompose(Function<Throwable, ? extends CompletionStage<T>> fn) { return recover(null, fn, true); }
    public CompletableFuture<T> exceptionallyComposeAsync(Function<Throwable, ? extends CompletionStage<T>> fn) { return recover(defaultExecutor(), fn, true); }
    public CompletableFuture<T> exceptionallyComposeAsync(Function<Throwable, ? extends CompletionStage<T>> fn, Executor executor) { return recover(given(executor), fn, true); }
}
