package java.util.stream;

import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

final class IntPipeline implements IntStream {
    private final Stream<Integer> boxes;

    IntPipeline(Stream<Integer> boxes) { this.boxes = boxes; }

    static Stream<Integer> boxesOf(IntStream stream) { return stream == null ? null : stream.boxed(); }

    public Stream<Integer> boxed() { return boxes; }
    public IntStream filter(IntPredicate test) { return new IntPipeline(boxes.filter(v -> test.test(v))); }

    public IntStream map(IntUnaryOperator mapper) {
        return new IntPipeline(boxes.<Integer>map(v -> mapper.applyAsInt(v)));
    }

    public <U> Stream<U> mapToObj(IntFunction<? extends U> mapper) { return boxes.<U>map(v -> mapper.apply(v)); }

    public LongStream mapToLong(IntToLongFunction mapper) {
        return new LongPipeline(boxes.<Long>map(v -> mapper.applyAsLong(v)));
    }

    public DoubleStream mapToDouble(IntToDoubleFunction mapper) {
        return new DoublePipeline(boxes.<Double>map(v -> mapper.applyAsDouble(v)));
    }

    public LongStream asLongStream() {
        return new LongPipeline(((ReferencePipeline<Integer>) boxes).<Long>convert(v -> (long) v, 0));
    }

    public DoubleStream asDoubleStream() {
        return new DoublePipeline(((ReferencePipeline<Integer>) boxes)
                .<Double>convert(v -> (double) v, Pipeline.DISTINCT));
    }

    public IntStream flatMap(IntFunction<? extends IntStream> mapper) {
        return boxes.flatMapToInt(v -> mapper.apply(v));
    }

    public IntStream mapMulti(IntMapMultiConsumer mapper) {
        return boxes.mapMultiToInt((v, out) -> mapper.accept(v, out));
    }

    public IntStream distinct() { return new IntPipeline(boxes.distinct()); }
    public IntStream sorted() { return new IntPipeline(boxes.sorted()); }
    public IntStream peek(IntConsumer action) { return new IntPipeline(boxes.peek(v -> action.accept(v))); }
    public IntStream limit(long count) { return new IntPipeline(boxes.limit(count)); }
    public IntStream skip(long count) { return new IntPipeline(boxes.skip(count)); }
    public IntStream takeWhile(IntPredicate test) { return new IntPipeline(boxes.takeWhile(v -> test.test(v))); }
    public IntStream dropWhile(IntPredicate test) { return new IntPipeline(boxes.dropWhile(v -> test.test(v))); }
    public IntStream sequential() { return new IntPipeline(boxes.sequential()); }
    public IntStream parallel() { return new IntPipeline(boxes.parallel()); }
    public IntStream unordered() { return this; }
    public IntStream onClose(Runnable handler) { return new IntPipeline(boxes.onClose(handler)); }
    public boolean isParallel() { return boxes.isParallel(); }
    public void close() { boxes.close(); }
    public Spliterator<Integer> spliterator() { return boxes.spliterator(); }
    public void forEach(IntConsumer action) { boxes.forEach(v -> action.accept(v)); }
    public void forEachOrdered(IntConsumer action) { boxes.forEachOrdered(v -> action.accept(v)); }

    public int reduce(int identity, IntBinaryOperator op) {
        return boxes.reduce(identity, (a, b) -> op.applyAsInt(a, b));
    }

    public OptionalInt reduce(IntBinaryOperator op) { return unbox(boxes.reduce((a, b) -> op.applyAsInt(a, b))); }
    public OptionalInt min() { return reduce((a, b) -> Math.min(a, b)); }
    public OptionalInt max() { return reduce((a, b) -> Math.max(a, b)); }
    public long count() { return boxes.count(); }
    public boolean anyMatch(IntPredicate test) { return boxes.anyMatch(v -> test.test(v)); }
    public boolean allMatch(IntPredicate test) { return boxes.allMatch(v -> test.test(v)); }
    public boolean noneMatch(IntPredicate test) { return boxes.noneMatch(v -> test.test(v)); }
    public OptionalInt findFirst() { return unbox(boxes.findFirst()); }
    public OptionalInt findAny() { return findFirst(); }

    public int sum() {
        int[] sum = {0};
        ((Pipeline<Integer>) boxes).drain(new Sink<Integer, Integer>() {
            public void accept(Integer v) { sum[0] += v; }
        });
        return sum[0];
    }

    public int[] toArray() {
        Object[] all = boxes.toArray();
        int[] array = new int[all.length];
        for (int i = 0; i < all.length; i++) array[i] = (Integer) all[i];
        return array;
    }

    public <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxes.<R>collect(supplier, (container, v) -> accumulator.accept(container, v), combiner);
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics statistics = new IntSummaryStatistics();
        forEachOrdered(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        IntSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public PrimitiveIterator.OfInt iterator() {
        Iterator<Integer> it = boxes.iterator();
        return new PrimitiveIterator.OfInt() {
            public boolean hasNext() { return it.hasNext(); }
            public int nextInt() { return it.next(); }
        };
    }

    private static OptionalInt unbox(Optional<Integer> box) {
        return box.isPresent() ? OptionalInt.of(box.get()) : OptionalInt.empty();
    }
}
