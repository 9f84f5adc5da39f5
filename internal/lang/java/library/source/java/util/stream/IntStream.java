package java.util.stream;

import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

public interface IntStream extends BaseStream<Integer, IntStream> {
    IntStream filter(IntPredicate test);
    IntStream map(IntUnaryOperator mapper);
    <U> Stream<U> mapToObj(IntFunction<? extends U> mapper);
    LongStream mapToLong(IntToLongFunction mapper);
    DoubleStream mapToDouble(IntToDoubleFunction mapper);
    LongStream asLongStream();
    DoubleStream asDoubleStream();
    Stream<Integer> boxed();
    IntStream flatMap(IntFunction<? extends IntStream> mapper);
    IntStream mapMulti(IntMapMultiConsumer mapper);
    IntStream distinct();
    IntStream sorted();
    IntStream peek(IntConsumer action);
    IntStream limit(long count);
    IntStream skip(long count);
    IntStream takeWhile(IntPredicate test);
    IntStream dropWhile(IntPredicate test);
    void forEach(IntConsumer action);
    void forEachOrdered(IntConsumer action);
    int[] toArray();
    int reduce(int identity, IntBinaryOperator op);
    OptionalInt reduce(IntBinaryOperator op);
    <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner);
    int sum();
    OptionalInt min();
    OptionalInt max();
    long count();
    OptionalDouble average();
    IntSummaryStatistics summaryStatistics();
    boolean anyMatch(IntPredicate test);
    boolean allMatch(IntPredicate test);
    boolean noneMatch(IntPredicate test);
    OptionalInt findFirst();
    OptionalInt findAny();
    PrimitiveIterator.OfInt iterator();

    static IntStream empty() { return of(); }
    static IntStream of(int only) { return of(new int[] {only}); }
    static IntStream of(int... values) { return IntStream.range(0, values.length).map(i -> values[i]); }
    static IntStream range(int from, int to) { return from < to ? rangeClosed(from, to - 1) : rangeClosed(1, 0); }

    static IntStream rangeClosed(int first, int last) {
        return new IntPipeline(Sources.<Integer>range(first, last, true));
    }

    static IntStream generate(IntSupplier supplier) {
        return new IntPipeline(Sources.<Integer>generate(() -> supplier.getAsInt()));
    }

    static IntStream iterate(int seed, IntUnaryOperator next) { return iterate(seed, v -> true, next); }

    static IntStream iterate(int seed, IntPredicate test, IntUnaryOperator next) {
        return new IntPipeline(Sources.<Integer>iterate(seed, v -> test.test(v), v -> next.applyAsInt(v)));
    }

    static IntStream concat(IntStream a, IntStream b) {
        return new IntPipeline(Sources.<Integer>concat(a.boxed(), b.boxed()));
    }

    static Builder builder() {
        Sources.Buffer<Integer> buffer = new Sources.Buffer<Integer>();
        return new Builder() {
            public void accept(int value) { buffer.add(value); }
            public IntStream build() { return new IntPipeline(buffer.build()); }
        };
    }

    interface Builder extends IntConsumer {
        IntStream build();

        default Builder add(int value) {
            accept(value);
            return this;
        }
    }

    @FunctionalInterface
    interface IntMapMultiConsumer {
        void accept(int value, IntConsumer out);
    }
}
