package java.util.stream;

import java.util.Iterator;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

final class LongPipeline implements LongStream {
    private final Stream<Long> boxes;

    LongPipeline(Stream<Long> boxes) { this.boxes = boxes; }

    static Stream<Long> boxesOf(LongStream stream) { return stream == null ? null : stream.boxed(); }

    public Stream<Long> boxed() { return boxes; }
    public LongStream filter(LongPredicate test) { return new LongPipeline(boxes.filter(v -> test.test(v))); }

    public LongStream map(LongUnaryOperator mapper) {
        return new LongPipeline(boxes.<Long>map(v -> mapper.applyAsLong(v)));
    }

    public <U> Stream<U> mapToObj(LongFunction<? extends U> mapper) { return boxes.<U>map(v -> mapper.apply(v)); }

    public IntStream mapToInt(LongToIntFunction mapper) {
        return new IntPipeline(boxes.<Integer>map(v -> mapper.applyAsInt(v)));
    }

    public DoubleStream mapToDouble(LongToDoubleFunction mapper) {
        return new DoublePipeline(boxes.<Double>map(v -> mapper.applyAsDouble(v)));
    }

    public DoubleStream asDoubleStream() {
        return new DoublePipeline(((ReferencePipeline<Long>) boxes)
                .<Double>convert(v -> (double) v, Pipeline.DISTINCT));
    }

    public LongStream flatMap(LongFunction<? extends LongStream> mapper) {
        return boxes.flatMapToLong(v -> mapper.apply(v));
    }

    public LongStream mapMulti(LongMapMultiConsumer mapper) {
        return boxes.mapMultiToLong((v, out) -> mapper.accept(v, out));
    }

    public LongStream distinct() { return new LongPipeline(boxes.distinct()); }
    public LongStream sorted() { return new LongPipeline(boxes.sorted()); }
    public LongStream peek(LongConsumer action) { return new LongPipeline(boxes.peek(v -> action.accept(v))); }
    public LongStream limit(long count) { return new LongPipeline(boxes.limit(count)); }
    public LongStream skip(long count) { return new LongPipeline(boxes.skip(count)); }
    public LongStream takeWhile(LongPredicate test) { return new LongPipeline(boxes.takeWhile(v -> test.test(v))); }
    public LongStream dropWhile(LongPredicate test) { return new LongPipeline(boxes.dropWhile(v -> test.test(v))); }
    public LongStream sequential() { return new LongPipeline(boxes.sequential()); }
    public LongStream parallel() { return new LongPipeline(boxes.parallel()); }
    public LongStream unordered() { return this; }
    public LongStream onClose(Runnable handler) { return new LongPipeline(boxes.onClose(handler)); }
    public boolean isParallel() { return boxes.isParallel(); }
    public void close() { boxes.close(); }
    public Spliterator<Long> spliterator() { return boxes.spliterator(); }
    public void forEach(LongConsumer action) { boxes.forEach(v -> action.accept(v)); }
    public void forEachOrdered(LongConsumer action) { boxes.forEachOrdered(v -> action.accept(v)); }

    public long reduce(long identity, LongBinaryOperator op) {
        return boxes.reduce(identity, (a, b) -> op.applyAsLong(a, b));
    }

    public OptionalLong reduce(LongBinaryOperator op) { return unbox(boxes.reduce((a, b) -> op.applyAsLong(a, b))); }
    public OptionalLong min() { return reduce((a, b) -> Math.min(a, b)); }
    public OptionalLong max() { return reduce((a, b) -> Math.max(a, b)); }
    public long count() { return boxes.count(); }
    public boolean anyMatch(LongPredicate test) { return boxes.anyMatch(v -> test.test(v)); }
    public boolean allMatch(LongPredicate test) { return boxes.allMatch(v -> test.test(v)); }
    public boolean noneMatch(LongPredicate test) { return boxes.noneMatch(v -> test.test(v)); }
    public OptionalLong findFirst() { return unbox(boxes.findFirst()); }
    public OptionalLong findAny() { return findFirst(); }

    public long sum() {
        long[] sum = {0};
        ((Pipeline<Long>) boxes).drain(new Sink<Long, Long>() {
            public void accept(Long v) { sum[0] += v; }
        });
        return sum[0];
    }

    public long[] toArray() {
        Object[] all = boxes.toArray();
        long[] array = new long[all.length];
        for (int i = 0; i < all.length; i++) array[i] = (Long) all[i];
        return array;
    }

    public <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxes.<R>collect(supplier, (container, v) -> accumulator.accept(container, v), combiner);
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics statistics = new LongSummaryStatistics();
        forEachOrdered(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        LongSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public PrimitiveIterator.OfLong iterator() {
        Iterator<Long> it = boxes.iterator();
        return new PrimitiveIterator.OfLong() {
            public boolean hasNext() { return it.hasNext(); }
            public long nextLong() { return it.next(); }
        };
    }

    private static OptionalLong unbox(Optional<Long> box) {
        return box.isPresent() ? OptionalLong.of(box.get()) : OptionalLong.empty();
    }
}
