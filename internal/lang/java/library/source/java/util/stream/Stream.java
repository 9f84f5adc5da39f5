package java.util.stream;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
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
import java.util.function.UnaryOperator;

public interface Stream<T> extends BaseStream<T, Stream<T>> {
    Stream<T> filter(Predicate<? super T> test);
    <R> Stream<R> map(Function<? super T, ? extends R> mapper);
    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper);
    <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> mapper);
    IntStream mapToInt(ToIntFunction<? super T> mapper);
    IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper);
    IntStream mapMultiToInt(BiConsumer<? super T, ? super IntConsumer> mapper);
    LongStream mapToLong(ToLongFunction<? super T> mapper);
    LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper);
    LongStream mapMultiToLong(BiConsumer<? super T, ? super LongConsumer> mapper);
    DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper);
    DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper);
    DoubleStream mapMultiToDouble(BiConsumer<? super T, ? super DoubleConsumer> mapper);
    Stream<T> distinct();
    Stream<T> sorted();
    Stream<T> sorted(Comparator<? super T> order);
    Stream<T> peek(Consumer<? super T> action);
    Stream<T> limit(long count);
    Stream<T> skip(long count);
    Stream<T> takeWhile(Predicate<? super T> test);
    Stream<T> dropWhile(Predicate<? super T> test);
    void forEach(Consumer<? super T> action);
    void forEachOrdered(Consumer<? super T> action);
    Object[] toArray();
    <A> A[] toArray(IntFunction<A[]> generator);
    List<T> toList();
    T reduce(T identity, BinaryOperator<T> op);
    Optional<T> reduce(BinaryOperator<T> op);
    <U> U reduce(U identity, BiFunction<U, ? super T, U> op, BinaryOperator<U> combiner);
    <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner);
    <R, A> R collect(Collector<? super T, A, R> collector);
    Optional<T> min(Comparator<? super T> order);
    Optional<T> max(Comparator<? super T> order);
    long count();
    boolean anyMatch(Predicate<? super T> test);
    boolean allMatch(Predicate<? super T> test);
    boolean noneMatch(Predicate<? super T> test);
    Optional<T> findFirst();
    Optional<T> findAny();

    static <T> Stream<T> empty() { return over(new Object[0]); }
    static <T> Stream<T> of(T only) { return over(new Object[] {only}); }
    @SafeVarargs static <T> Stream<T> of(T... values) { return over(values); }
    static <T> Stream<T> ofNullable(T value) { return over(value == null ? new Object[0] : new Object[] {value}); }
    static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) { return Sources.<T>iterate(seed, null, next); }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> test, UnaryOperator<T> next) {
        return Sources.<T>iterate(seed, test, next);
    }

    static <T> Stream<T> generate(Supplier<? extends T> supplier) { return Sources.<T>generate(supplier); }

    static <T> Stream<T> concat(Stream<? extends T> a, Stream<? extends T> b) {
        return Sources.<T>concat((Stream<T>) a, (Stream<T>) b);
    }

    private static <T> Stream<T> over(Object[] values) {
        return new ReferencePipeline<T>(Spliterators.<T>spliterator(values, Spliterator.ORDERED), false);
    }

    static <T> Builder<T> builder() {
        Sources.Buffer<T> buffer = new Sources.Buffer<T>();
        return new Builder<T>() {
            public void accept(T value) { buffer.add(value); }
            public Stream<T> build() { return buffer.build(); }
        };
    }

    interface Builder<T> extends Consumer<T> {
        Stream<T> build();

        default Builder<T> add(T value) {
            accept(value);
            return this;
        }
    }
}
