package java.util.stream;

import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    DoubleStream filter(DoublePredicate test);
    DoubleStream map(DoubleUnaryOperator mapper);
    <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper);
    IntStream mapToInt(DoubleToIntFunction mapper);
    LongStream mapToLong(DoubleToLongFunction mapper);
    Stream<Double> boxed();
    DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper);
    DoubleStream mapMulti(DoubleMapMultiConsumer mapper);
    DoubleStream distinct();
    DoubleStream sorted();
    DoubleStream peek(DoubleConsumer action);
    DoubleStream limit(long count);
    DoubleStream skip(long count);
    DoubleStream takeWhile(DoublePredicate test);
    DoubleStream dropWhile(DoublePredicate test);
    void forEach(DoubleConsumer action);
    void forEachOrdered(DoubleConsumer action);
    double[] toArray();
    double reduce(double identity, DoubleBinaryOperator op);
    OptionalDouble reduce(DoubleBinaryOperator op);
    <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner);
    double sum();
    OptionalDouble min();
    OptionalDouble max();
    long count();
    OptionalDouble average();
    DoubleSummaryStatistics summaryStatistics();
    boolean anyMatch(DoublePredicate test);
    boolean allMatch(DoublePredicate test);
    boolean noneMatch(DoublePredicate test);
    OptionalDouble findFirst();
    OptionalDouble findAny();
    PrimitiveIterator.OfDouble iterator();

    static DoubleStream empty() { return of(); }
    static DoubleStream of(double only) { return of(new double[] {only}); }
    static DoubleStream of(double... values) { return IntStream.range(0, values.length).mapToDouble(i -> values[i]); }

    static DoubleStream generate(DoubleSupplier supplier) {
        return new DoublePipeline(Sources.<Double>generate(() -> supplier.getAsDouble()));
    }

    static DoubleStream iterate(double seed, DoubleUnaryOperator next) { return iterate(seed, v -> true, next); }

    static DoubleStream iterate(double seed, DoublePredicate test, DoubleUnaryOperator next) {
        return new DoublePipeline(Sources.<Double>iterate(seed, v -> test.test(v), v -> next.applyAsDouble(v)));
    }

    static DoubleStream concat(DoubleStream a, DoubleStream b) {
        return new DoublePipeline(Sources.<Double>concat(a.boxed(), b.boxed()));
    }

    static Builder builder() {
        Sources.Buffer<Double> buffer = new Sources.Buffer<Double>();
        return new Builder() {
            public void accept(double value) { buffer.add(value); }
            public DoubleStream build() { return new DoublePipeline(buffer.build()); }
        };
    }

    interface Builder extends DoubleConsumer {
        DoubleStream build();

        default Builder add(double value) {
            accept(value);
            return this;
        }
    }

    @FunctionalInterface
    interface DoubleMapMultiConsumer {
        void accept(double value, DoubleConsumer out);
    }
}
