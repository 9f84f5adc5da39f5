package java.util.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RecursiveTask;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Takes elements in batches, and sends each batch through stages that keep no state, in parts that the ForkJoinPool's
 * threads share. Each part ends in a sink of its own, and these are merged in order.
 */
final class Parallel<T, S extends Sink<T, ?>> extends Sink<Object, T> {
    private static final int BATCH = 1 << 14;
    /** The JDK's aim: four for each thread of the common pool. */
    private static final int PARTS = 12;

    private final Supplier<S> fresh;
    private final BinaryOperator<S> merge;
    private final Consumer<S> afterBatch;
    private final ThreadLocal<S> current = new ThreadLocal<S>();
    private final List<Object> batch = new ArrayList<Object>();
    /** What the stages are to end in. */
    final Sink<T, T> exit = Sink.<T>of(e -> current.get().accept(e));
    Sink<Object, ?> stages;

    Parallel(Supplier<S> fresh, BinaryOperator<S> merge, Consumer<S> afterBatch) {
        this.fresh = fresh;
        this.merge = merge;
        this.afterBatch = afterBatch;
    }

    public void accept(Object e) {
        if (batch.size() == BATCH) end();
        batch.add(e);
    }

    void end() {
        afterBatch.accept(new Part(0, batch.size()).invoke());
        batch.clear();
    }

    private final class Part extends RecursiveTask<S> {
        private final int from, to;

        Part(int from, int to) {
            this.from = from;
            this.to = to;
        }

        protected S compute() {
            if (to - from > Math.max(1, batch.size() / PARTS)) {
                Part left = new Part(from, (from + to) / 2), right = new Part(left.to, to);
                invokeAll(left, right);
                return merge.apply(left.join(), right.join());
            }
            S sink = fresh.get();
            current.set(sink);
            try {
                for (int i = from; i < to; i++) stages.accept(batch.get(i));
            } finally {
                current.remove();
            }
            return sink;
        }
    }
}
