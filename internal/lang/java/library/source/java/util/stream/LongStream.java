package java.util.stream;

import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

public interface LongStream extends BaseStream<Long, LongStream> {
    LongStream filter(LongPredicate test);
    LongStream map(LongUnaryOperator mapper);
    <U> Stream<U> mapToObj(LongFunction<? extends U> mapper);
    IntStream mapToInt(LongToIntFunction mapper);
    DoubleStream mapToDouble(LongToDoubleFunction mapper);
    DoubleStream asDoubleStream();
    Stream<Long> boxed();
    LongStream flatMap(LongFunction<? extends LongStream> mapper);
    LongStream mapMulti(LongMapMultiConsumer mapper);
    LongStream distinct();
    LongStream sorted();
    LongStream peek(LongConsumer action);
    LongStream limit(long count);
    LongStream skip(long count);
    LongStream takeWhile(LongPredicate test);
    LongStream dropWhile(LongPredicate test);
    void forEach(LongConsumer action);
    void forEachOrdered(LongConsumer action);
    long[] toArray();
    long reduce(long identity, LongBinaryOperator op);
    OptionalLong reduce(LongBinaryOperator op);
    <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner);
    long sum();
    OptionalLong min();
    OptionalLong max();
    long count();
    OptionalDouble average();
    LongSummaryStatistics summaryStatistics();
    boolean anyMatch(LongPredicate test);
    boolean allMatch(LongPredicate test);
    boolean noneMatch(LongPredicate test);
    OptionalLong findFirst();
    OptionalLong findAny();
    PrimitiveIterator.OfLong iterator();

    static LongStream empty() { return of(); }
    static LongStream of(long only) { return of(new long[] {only}); }
    static LongStream of(long... values) { return IntStream.range(0, values.length).mapToLong(i -> values[i]); }
    static LongStream range(long from, long to) { return from < to ? rangeClosed(from, to - 1) : rangeClosed(1, 0); }

    static LongStream rangeClosed(long first, long last) {
        return new LongPipeline(Sources.<Long>range(first, last, false));
    }

    static LongStream generate(LongSupplier supplier) {
        return new LongPipeline(Sources.<Long>generate(() -> supplier.getAsLong()));
    }

    static LongStream iterate(long seed, LongUnaryOperator next) { return iterate(seed, v -> true, next); }

    static LongStream iterate(long seed, LongPredicate test, LongUnaryOperator next) {
        return new LongPipeline(Sources.<Long>iterate(seed, v -> test.test(v), v -> next.applyAsLong(v)));
    }

    static LongStream concat(LongStream a, LongStream b) {
        return new LongPipeline(Sources.<Long>concat(a.boxed(), b.boxed()));
    }

    static Builder builder() {
        Sources.Buffer<Long> buffer = new Sources.Buffer<Long>();
        return new Builder() {
            public void accept(long value) { buffer.add(value); }
            public LongStream build() { return new LongPipeline(buffer.build()); }
        };
    }

    interface Builder extends LongConsumer {
        LongStream build();

        default Builder add(long value) {
            accept(value);
            return this;
        }
    }

    @FunctionalInterface
    interface LongMapMultiConsumer {
        void accept(long value, LongConsumer out);
    }
}
