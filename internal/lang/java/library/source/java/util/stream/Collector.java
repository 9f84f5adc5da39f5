package java.util.stream;

import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

public interface Collector<T, A, R> {
    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }

    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    BinaryOperator<A> combiner();
    Function<A, R> finisher();
    Set<Characteristics> characteristics();

    static <T, R> Collector<T, R, R> of(Supplier<R> supplier, BiConsumer<R, T> accumulator, BinaryOperator<R> combiner,
            Characteristics... traits) {
        return new Collectors.Parts<T, R, R>(supplier, accumulator, combiner, null, traits);
    }

    static <T, A, R> Collector<T, A, R> of(Supplier<A> supplier, BiConsumer<A, T> accumulator,
            BinaryOperator<A> combiner,
            Function<A, R> finisher, Characteristics... traits) {
        return new Collectors.Parts<T, A, R>(supplier, accumulator, combiner, Objects.requireNonNull(finisher), traits);
    }
}
