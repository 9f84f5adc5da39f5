package java.util.stream;

import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

final class DoublePipeline implements DoubleStream {
    private final Stream<Double> boxes;

    DoublePipeline(Stream<Double> boxes) { this.boxes = boxes; }

    static Stream<Double> boxesOf(DoubleStream stream) { return stream == null ? null : stream.boxed(); }

    public Stream<Double> boxed() { return boxes; }
    public DoubleStream filter(DoublePredicate test) { return new DoublePipeline(boxes.filter(v -> test.test(v))); }

    public DoubleStream map(DoubleUnaryOperator mapper) {
        return new DoublePipeline(boxes.<Double>map(v -> mapper.applyAsDouble(v)));
    }

    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper) { return boxes.<U>map(v -> mapper.apply(v)); }

    public IntStream mapToInt(DoubleToIntFunction mapper) {
        return new IntPipeline(boxes.<Integer>map(v -> mapper.applyAsInt(v)));
    }

    public LongStream mapToLong(DoubleToLongFunction mapper) {
        return new LongPipeline(boxes.<Long>map(v -> mapper.applyAsLong(v)));
    }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper) {
        return boxes.flatMapToDouble(v -> mapper.apply(v));
    }

    public DoubleStream mapMulti(DoubleMapMultiConsumer mapper) {
        return boxes.mapMultiToDouble((v, out) -> mapper.accept(v, out));
    }

    public DoubleStream distinct() { return new DoublePipeline(boxes.distinct()); }
    public DoubleStream sorted() { return new DoublePipeline(boxes.sorted()); }
    public DoubleStream peek(DoubleConsumer action) { return new DoublePipeline(boxes.peek(v -> action.accept(v))); }
    public DoubleStream limit(long count) { return new DoublePipeline(boxes.limit(count)); }
    public DoubleStream skip(long count) { return new DoublePipeline(boxes.skip(count)); }

    public DoubleStream takeWhile(DoublePredicate test) {
        return new DoublePipeline(boxes.takeWhile(v -> test.test(v)));
    }

    public DoubleStream dropWhile(DoublePredicate test) {
        return new DoublePipeline(boxes.dropWhile(v -> test.test(v)));
    }

    public DoubleStream sequential() { return new DoublePipeline(boxes.sequential()); }
    public DoubleStream parallel() { return new DoublePipeline(boxes.parallel()); }
    public DoubleStream unordered() { return this; }
    public DoubleStream onClose(Runnable handler) { return new DoublePipeline(boxes.onClose(handler)); }
    public boolean isParallel() { return boxes.isParallel(); }
    public void close() { boxes.close(); }
    public Spliterator<Double> spliterator() { return boxes.spliterator(); }
    public void forEach(DoubleConsumer action) { boxes.forEach(v -> action.accept(v)); }
    public void forEachOrdered(DoubleConsumer action) { boxes.forEachOrdered(v -> action.accept(v)); }

    public double reduce(double identity, DoubleBinaryOperator op) {
        return boxes.reduce(identity, (a, b) -> op.applyAsDouble(a, b));
    }

    public OptionalDouble reduce(DoubleBinaryOperator op) {
        return unbox(boxes.reduce((a, b) -> op.applyAsDouble(a, b)));
    }

    public OptionalDouble min() { return reduce((a, b) -> Math.min(a, b)); }
    public OptionalDouble max() { return reduce((a, b) -> Math.max(a, b)); }
    public long count() { return boxes.count(); }
    public boolean anyMatch(DoublePredicate test) { return boxes.anyMatch(v -> test.test(v)); }
    public boolean allMatch(DoublePredicate test) { return boxes.allMatch(v -> test.test(v)); }
    public boolean noneMatch(DoublePredicate test) { return boxes.noneMatch(v -> test.test(v)); }
    public OptionalDouble findFirst() { return unbox(boxes.findFirst()); }
    public OptionalDouble findAny() { return findFirst(); }
    public double sum() { return summaryStatistics().getSum(); }

    public double[] toArray() {
        Object[] all = boxes.toArray();
        double[] array = new double[all.length];
        for (int i = 0; i < all.length; i++) array[i] = (Double) all[i];
        return array;
    }

    public <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxes.<R>collect(supplier, (container, v) -> accumulator.accept(container, v), combiner);
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics statistics = new DoubleSummaryStatistics();
        forEachOrdered(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        DoubleSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public PrimitiveIterator.OfDouble iterator() {
        Iterator<Double> it = boxes.iterator();
        return new PrimitiveIterator.OfDouble() {
            public boolean hasNext() { return it.hasNext(); }
            public double nextDouble() { return it.next(); }
        };
    }

    private static OptionalDouble unbox(Optional<Double> box) {
        return box.isPresent() ? OptionalDouble.of(box.get()) : OptionalDouble.empty();
    }
}
