package java.util.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The operations of a stream. Those of numbers are these too, on boxes. */
final class ReferencePipeline<T> extends Pipeline<T> implements Stream<T> {
    ReferencePipeline(Spliterator<T> elements, boolean parallel) { super(elements, parallel); }

    /** A stage that takes some traits away from the stream, and gives it others. */
    private ReferencePipeline(Pipeline<?> upstream, Sink<?, T> sink, int lost, int gained) {
        super(upstream, sink, lost, gained);
    }

    public Stream<T> sequential() { return inMode(false); }
    public Stream<T> parallel() { return inMode(true); }
    public Stream<T> unordered() { return this; }

    private Stream<T> inMode(boolean parallel) {
        setParallel(parallel);
        return this;
    }

    private Stream<T> stateful() {
        keepsState();
        return this;
    }

    public Stream<T> onClose(Runnable handler) {
        addCloser(Objects.requireNonNull(handler));
        return this;
    }

    public Stream<T> filter(Predicate<? super T> test) { return select(Objects.requireNonNull(test), 0); }

    private ReferencePipeline<T> select(Predicate<? super T> test, int gained) {
        return new ReferencePipeline<T>(this, new Sink<T, T>() {
            public void accept(T e) { if (test.test(e)) next.accept(e); }
        }, SIZED, gained);
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> mapper) {
        return this.<R>convert(Objects.requireNonNull(mapper), SORTED | DISTINCT);
    }

    <R> Stream<R> convert(Function<? super T, ? extends R> mapper, int lost) {
        return new ReferencePipeline<R>(this, new Sink<T, R>() {
            public void accept(T e) { next.accept(mapper.apply(e)); }
        }, lost, 0);
    }

    public Stream<T> peek(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        return this.<T>convert(e -> {
            action.accept(e);
            return e;
        }, 0);
    }

    public <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> mapper) {
        return new ReferencePipeline<R>(this, new Sink<T, R>() {
            public void accept(T e) { mapper.accept(e, next); }
        }, SIZED | SORTED | DISTINCT, 0);
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
        return new ReferencePipeline<R>(this, new Sink<T, R>() {
            private boolean asked;

            boolean isSated() {
                asked = true;
                return next.isSated();
            }

            public void accept(T e) {
                try (Stream<R> inner = (Stream<R>) mapper.apply(e)) {
                    if (inner == null) return;
                    Spliterator<R> elements = inner.spliterator();
                    if (asked) while (!next.isSated() && elements.tryAdvance(next)) {}
                    else elements.forEachRemaining(next);
                }
            }
        }, SIZED | SORTED | DISTINCT, 0);
    }

    public IntStream mapToInt(ToIntFunction<? super T> mapper) {
        return new IntPipeline(this.<Integer>map(e -> mapper.applyAsInt(e)));
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) {
        return new IntPipeline(this.<Integer>flatMap(e -> IntPipeline.boxesOf(mapper.apply(e))));
    }

    public IntStream mapMultiToInt(BiConsumer<? super T, ? super IntConsumer> mapper) {
        return new IntPipeline(this.<Integer>mapMulti(
                (T e, Consumer<Integer> out) -> mapper.accept(e, (IntConsumer) v -> out.accept(v))));
    }

    public LongStream mapToLong(ToLongFunction<? super T> mapper) {
        return new LongPipeline(this.<Long>map(e -> mapper.applyAsLong(e)));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper) {
        return new LongPipeline(this.<Long>flatMap(e -> LongPipeline.boxesOf(mapper.apply(e))));
    }

    public LongStream mapMultiToLong(BiConsumer<? super T, ? super LongConsumer> mapper) {
        return new LongPipeline(this.<Long>mapMulti(
                (T e, Consumer<Long> out) -> mapper.accept(e, (LongConsumer) v -> out.accept(v))));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) {
        return new DoublePipeline(this.<Double>map(e -> mapper.applyAsDouble(e)));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper) {
        return new DoublePipeline(this.<Double>flatMap(e -> DoublePipeline.boxesOf(mapper.apply(e))));
    }

    public DoubleStream mapMultiToDouble(BiConsumer<? super T, ? super DoubleConsumer> mapper) {
        return new DoublePipeline(
                this.<Double>mapMulti((T e, Consumer<Double> out) -> mapper.accept(e,
                (DoubleConsumer) v -> out.accept(v))));
    }

    public Stream<T> distinct() {
        Set<T> seen = new HashSet<T>();
        return has(DISTINCT) ? select(e -> true, 0) : select(e -> seen.add(e), DISTINCT).stateful();
    }

    public Stream<T> sorted() { return has(SORTED) ? this.<T>convert(e -> e, 0) : sort(null); }
    public Stream<T> sorted(Comparator<? super T> order) { return sort(Objects.requireNonNull(order)); }

    private Stream<T> sort(Comparator<? super T> order) {
        return new ReferencePipeline<T>(this, new Sink<T, T>() {
            private final List<T> all = new ArrayList<T>();
            private boolean asked;

            public void accept(T e) { all.add(e); }

            boolean isSated() {
                asked = true;
                return false;
            }

            void end() {
                all.sort(order);
                for (int i = 0; i < all.size() && !(asked && next.isSated()); i++) next.accept(all.get(i));
                next.end();
            }
        }, SORTED, order == null ? SORTED : 0).stateful();
    }

    public Stream<T> skip(long count) { return count == 0 ? this : slice(count, Long.MAX_VALUE); }

    public Stream<T> limit(long count) {
        mayStopEarly();
        return slice(0, count);
    }

    private Stream<T> slice(long skip, long most) {
        if (skip < 0 || most < 0) throw new IllegalArgumentException(Long.toString(Math.min(skip, most)));
        ReferencePipeline<T> stage = new ReferencePipeline<T>(this, new Sink<T, T>() {
            private long position = -skip;

            public void accept(T e) { if (position < most && position++ >= 0) next.accept(e); }
            boolean isSated() { return position == most || next.isSated(); }
        }, 0, 0);
        stage.narrow(skip, most);
        return stage.stateful();
    }

    public Stream<T> takeWhile(Predicate<? super T> test) {
        mayStopEarly();
        return new ReferencePipeline<T>(this, new Sink<T, T>() {
            private boolean taking = true;

            public void accept(T e) { if (taking && (taking = test.test(e))) next.accept(e); }
            boolean isSated() { return !taking || next.isSated(); }
        }, SIZED, 0).stateful();
    }

    public Stream<T> dropWhile(Predicate<? super T> test) {
        boolean[] taking = {false};
        return select(e -> taking[0] || (taking[0] = !test.test(e)), 0).stateful();
    }

    public void forEach(Consumer<? super T> action) {
        Sink<T, T> sink = Sink.<T>of(Objects.requireNonNull(action));
        fold(() -> sink, (a, b) -> a);
    }

    public void forEachOrdered(Consumer<? super T> action) { drain(Sink.<T>of(Objects.requireNonNull(action))); }
    public List<T> toList() { return Collections.<T>unmodifiableList(Arrays.asList((T[]) toArray())); }
    public T reduce(T identity, BinaryOperator<T> op) { return this.<T>reduce(identity, op, op); }
    public Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.<T>minBy(order)); }
    public Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.<T>maxBy(order)); }
    public boolean anyMatch(Predicate<? super T> test) { return search(test, true).found; }
    public boolean allMatch(Predicate<? super T> test) { return !search(test, false).found; }
    public boolean noneMatch(Predicate<? super T> test) { return !search(test, true).found; }
    public Optional<T> findFirst() { return search(e -> true, true).result(); }
    public Optional<T> findAny() { return findFirst(); }

    public Object[] toArray() {
        List<T> all = new ArrayList<T>();
        drain(new Sink<T, T>() {
            public void accept(T e) { all.add(e); }
        });
        return all.toArray();
    }

    public <A> A[] toArray(IntFunction<A[]> generator) {
        Object[] all = toArray();
        A[] array = generator.apply(all.length);
        for (int i = 0; i < all.length; i++) array[i] = (A) all[i];
        return array;
    }

    public <U> U reduce(U identity, BiFunction<U, ? super T, U> op, BinaryOperator<U> combiner) {
        return this.<Outcome<T, U>>fold(() -> new Outcome<T, U>(identity) {
            public void accept(T e) { value = op.apply(value, e); }
        }, (a, b) -> a.merge(b, combiner)).value;
    }

    public Optional<T> reduce(BinaryOperator<T> op) {
        return this.<Outcome<T, T>>fold(() -> new Outcome<T, T>() {
            public void accept(T e) {
                value = found ? op.apply(value, e) : e;
                found = true;
            }
        }, (a, b) -> a.merge(b, op)).result();
    }

    public <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
        return this.<R>gather(supplier, accumulator, (a, b) -> {
            combiner.accept(a, b);
            return a;
        });
    }

    private <R> R gather(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BinaryOperator<R> combiner) {
        return this.<Outcome<T, R>>fold(() -> new Outcome<T, R>(supplier.get()) {
            public void accept(T e) { accumulator.accept(value, e); }
        }, (a, b) -> a.merge(b, combiner)).value;
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        A container = this.<A>gather(collector.supplier(), collector.accumulator(), collector.combiner());
        boolean finished = !(collector instanceof Collectors.Parts)
                && collector.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH);
        return finished ? (R) container : collector.finisher().apply(container);
    }

    private Outcome<T, T> search(Predicate<? super T> test, boolean wanted) {
        Outcome<T, T> outcome = new Outcome<T, T>() {
            boolean isSated() { return found; }

            public void accept(T e) {
                if (found || test.test(e) != wanted) return;
                found = true;
                value = e;
            }
        };
        mayStopEarly();
        drainAlone(outcome);
        return outcome;
    }

    private abstract static class Outcome<T, U> extends Sink<T, T> {
        U value;
        boolean found;

        Outcome() {}

        Outcome(U first) {
            value = first;
            found = true;
        }

        Outcome<T, U> merge(Outcome<T, U> later, BinaryOperator<U> combiner) {
            if (!found) return later;
            if (later.found) value = combiner.apply(value, later.value);
            return this;
        }

        Optional<U> result() { return found ? Optional.<U>of(value) : Optional.<U>empty(); }
    }
}
