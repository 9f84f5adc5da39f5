package java.util.stream;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A stream's source and its stages so far. Elements are pushed through one at a time, and work is skipped where the JDK
 * skips it, since a program's side effects show both. In a parallel stream, the stages after the last that keeps state
 * are shared among threads, unless it ends in a search or an iterator.
 */
abstract class Pipeline<T> {
    /** What all the stages share. */
    private static final class Source {
        Spliterator<Object> elements;
        Sink<Object, ?> first;
        /** The last stage that keeps state from one element to the next, or null. */
        Sink<?, Object> stateful;
        boolean parallel, stopsEarly;
        Runnable closer;
    }

    static final int SIZED = Spliterator.SIZED, SORTED = Spliterator.SORTED, DISTINCT = Spliterator.DISTINCT;

    private final Source source;
    private final Sink<?, T> sink;
    private final int traits;
    /** While it is SIZED, the elements are those of the source from skipped on, and at most limit of them. */
    private long skipped, limit = Long.MAX_VALUE;
    private boolean used;

    Pipeline(Spliterator<T> elements, boolean parallel) {
        source = new Source();
        source.elements = (Spliterator<Object>) elements;
        source.parallel = parallel;
        sink = null;
        int given = elements.characteristics();
        traits = (given & SORTED) != 0 && elements.getComparator() != null ? given & ~SORTED : given;
    }

    Pipeline(Pipeline<?> upstream, Sink<?, T> sink, int lost, int gained) {
        ((Pipeline<Object>) upstream).connect((Sink<Object, ?>) sink);
        source = upstream.source;
        this.sink = sink;
        traits = upstream.traits & ~lost | gained;
        skipped = upstream.skipped;
        limit = upstream.limit;
    }

    public boolean isParallel() { return source.parallel; }
    public Iterator<T> iterator() { return Spliterators.<T>iterator(spliterator()); }

    public Spliterator<T> spliterator() {
        if (sink != null) return new Pull();
        use();
        return (Spliterator<T>) source.elements;
    }

    public void close() {
        Runnable closer = source.closer;
        source.closer = null;
        used = true;
        if (closer != null) closer.run();
    }

    public long count() {
        if (has(SIZED)) {
            use();
            return exactSize();
        }
        long[] count = {0};
        drain(Sink.<T>of(e -> count[0]++));
        return count[0];
    }

    final boolean has(int trait) { return (traits & trait) != 0; }
    final void setParallel(boolean parallel) { source.parallel = parallel; }
    final void keepsState() { source.stateful = (Sink<?, Object>) sink; }
    final void mayStopEarly() { source.stopsEarly = true; }

    final void narrow(long skip, long most) {
        skipped = skipped + skip < 0 ? Long.MAX_VALUE : skipped + skip;
        limit = Math.min(most, Math.max(0, limit - skip));
    }

    final void addCloser(Runnable later) {
        use();
        used = false;
        Runnable earlier = source.closer;
        source.closer = earlier == null ? later : () -> {
            try {
                earlier.run();
            } finally {
                later.run();
            }
        };
    }

    /** Gives the elements to a sink in order, on this thread. */
    final void drain(Sink<T, ?> last) {
        if (source.parallel && sink != source.stateful) {
            share(() -> new Buffer<T>(), Buffer::append, buffer -> buffer.elements.forEach(last));
        } else {
            drainAlone(last);
        }
    }

    final void drainAlone(Sink<T, ?> last) {
        connect(last);
        pushAll();
    }

    /** Gives each part of the elements to a fresh sink, and merges those. A sequential stream is one part. */
    final <S extends Sink<T, ?>> S fold(Supplier<S> fresh, BinaryOperator<S> merge) {
        if (!source.parallel) {
            S only = fresh.get();
            drainAlone(only);
            return only;
        }
        List<S> batches = new ArrayList<S>();
        share(fresh, merge, batches::add);
        return batches.stream().reduce(merge).get();
    }

    private <S extends Sink<T, ?>> void share(Supplier<S> fresh, BinaryOperator<S> merge, Consumer<S> afterBatch) {
        Parallel<T, S> parallel = new Parallel<T, S>(fresh, merge, afterBatch);
        connect(parallel.exit);
        if (source.stateful == null) {
            parallel.stages = source.first;
            source.first = parallel;
        } else {
            parallel.stages = source.stateful.next;
            source.stateful.next = parallel;
        }
        pushAll();
    }

    private static final class Buffer<T> extends Sink<T, T> {
        final List<T> elements = new ArrayList<T>();

        public void accept(T e) { elements.add(e); }

        Buffer<T> append(Buffer<T> later) {
            elements.addAll(later.elements);
            return this;
        }
    }

    private void pushAll() {
        Sink<Object, ?> first = source.first;
        if (source.stopsEarly) while (!first.isSated() && source.elements.tryAdvance(first)) {}
        else source.elements.forEachRemaining(first);
        first.end();
    }

    private void connect(Sink<T, ?> next) {
        use();
        if (sink == null) source.first = (Sink<Object, ?>) next;
        else sink.next = next;
    }

    private void use() {
        if (used) throw new IllegalStateException("stream has already been operated upon or closed");
        used = true;
    }

    private long exactSize() { return Math.min(limit, Math.max(0, source.elements.estimateSize() - skipped)); }

    /** Pushes one element of the source at a time, and holds what comes out until it is asked for. */
    private final class Pull extends Spliterators.AbstractSpliterator<T> {
        private final LinkedList<T> ready = new LinkedList<T>();
        private boolean begun, ended;

        Pull() {
            super(0, traits & ~Spliterator.SORTED);
            connect(Sink.<T>of(e -> ready.add(e)));
        }

        public long estimateSize() { return has(Pipeline.SIZED) ? exactSize() : source.elements.estimateSize(); }

        public boolean tryAdvance(Consumer<? super T> action) {
            begun = true;
            while (ready.isEmpty()) {
                if (ended) return false;
                ended = source.first.isSated() || !source.elements.tryAdvance(source.first);
                if (ended) source.first.end();
            }
            action.accept(ready.removeFirst());
            return true;
        }

        public void forEachRemaining(Consumer<? super T> action) {
            if (begun) {
                while (tryAdvance(action)) {}
            } else {
                begun = ended = true;
                sink.next = Sink.<T>of(action);
                pushAll();
            }
        }
    }
}
