package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

public final class Collectors {
    private Collectors() {}

    /** A null finisher leaves the container as it is. */
    static final class Parts<T, A, R> implements Collector<T, A, R> {
        private final Supplier<A> supplier;
        private final BiConsumer<A, T> accumulator;
        private final BinaryOperator<A> combiner;
        private final Function<A, R> finisher;
        private final Collector.Characteristics[] traits;

        Parts(Supplier<A> supplier, BiConsumer<A, T> accumulator, BinaryOperator<A> combiner, Function<A, R> finisher,
                Collector.Characteristics... traits) {
            this.supplier = supplier;
            this.accumulator = accumulator;
            this.combiner = combiner;
            this.finisher = finisher;
            this.traits = traits;
        }

        public Supplier<A> supplier() { return supplier; }
        public BiConsumer<A, T> accumulator() { return accumulator; }
        public BinaryOperator<A> combiner() { return combiner; }
        public Function<A, R> finisher() { return finisher != null ? finisher : container -> (R) container; }

        public Set<Collector.Characteristics> characteristics() {
            Set<Collector.Characteristics> all = EnumSet.noneOf(Collector.Characteristics.class);
            for (Collector.Characteristics trait : traits) all.add(trait);
            if (finisher == null) all.add(Collector.Characteristics.IDENTITY_FINISH);
            return all;
        }
    }

    /** What a reduction has come to so far. */
    private static final class Cell<T> {
        T value;
        boolean filled;

        void fold(T e, BinaryOperator<T> op) {
            value = filled ? op.apply(value, e) : e;
            filled = true;
        }

        Cell<T> foldCell(Cell<T> other, BinaryOperator<T> op) {
            if (other.filled) fold(other.value, op);
            return this;
        }
    }

    /** A collector whose combiner pours the second container into the first. */
    private static <T, A, R> Collector<T, A, R> of(Supplier<A> supplier, BiConsumer<A, T> accumulator,
            BiConsumer<A, A> pour, Function<A, R> finisher) {
        return new Parts<T, A, R>(supplier, accumulator, (a, b) -> {
            pour.accept(a, b);
            return a;
        }, finisher);
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.<T, List<T>>toCollection(() -> new ArrayList<T>());
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.<T, Set<T>>toCollection(() -> new HashSet<T>());
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), all -> List.<T>copyOf(all));
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toSet(), all -> Set.<T>copyOf(all));
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
        return Collectors.<T, C, C>of(factory, (c, e) -> c.add(e), (a, b) -> a.addAll(b), null);
    }

    public static Collector<CharSequence, ?, String> joining() { return joining("", "", ""); }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter, CharSequence prefix,
            CharSequence suffix) {
        return Collectors.<CharSequence, StringJoiner, String>of(
                () -> new StringJoiner(delimiter, prefix, suffix), (joiner, e) -> joiner.add(e), (a, b) -> a.merge(b),
                joiner -> joiner.toString());
    }

    /** A collector that chooses what to give to another's accumulator. */
    private static <T, U, A, R> Collector<T, A, R> feeding(Collector<U, A, R> downstream,
            BiConsumer<A, T> accumulator) {
        return new Parts<T, A, R>(downstream.supplier(), accumulator, downstream.combiner(), downstream.finisher());
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> mapper,
            Collector<? super U, A, R> downstream) {
        Collector<U, A, R> inner = (Collector<U, A, R>) downstream;
        return Collectors.<T, U, A, R>feeding(inner,
                (container, e) -> inner.accumulator().accept(container, mapper.apply(e)));
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(Function<? super T, ? extends Stream<? extends U>> mapper,
            Collector<? super U, A, R> downstream) {
        Collector<U, A, R> inner = (Collector<U, A, R>) downstream;
        return Collectors.<T, U, A, R>feeding(inner, (container, e) -> {
            try (Stream<U> parts = (Stream<U>) mapper.apply(e)) {
                if (parts != null) parts.sequential().forEach(part -> inner.accumulator().accept(container, part));
            }
        });
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> test,
            Collector<? super T, A, R> downstream) {
        Collector<T, A, R> inner = (Collector<T, A, R>) downstream;
        return Collectors.<T, T, A, R>feeding(inner, (container, e) -> {
            if (test.test(e)) inner.accumulator().accept(container, e);
        });
    }

    public static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(Collector<T, A, R> inner,
            Function<R, RR> finisher) {
        return new Parts<T, A, RR>(inner.supplier(), inner.accumulator(), inner.combiner(),
                container -> finisher.apply(inner.finisher().apply(container)));
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1> first,
            Collector<? super T, ?, R2> second,
            BiFunction<? super R1, ? super R2, R> merger) {
        Collector<T, Object, R1> a = (Collector<T, Object, R1>) first;
        Collector<T, Object, R2> b = (Collector<T, Object, R2>) second;
        return new Parts<T, Object[], R>(
                () -> new Object[] {a.supplier().get(), b.supplier().get()},
                (pair, e) -> {
                    a.accumulator().accept(pair[0], e);
                    b.accumulator().accept(pair[1], e);
                },
                (x, y) -> new Object[] {a.combiner().apply(x[0], y[0]), b.combiner().apply(x[1], y[1])},
                pair -> merger.apply(a.finisher().apply(pair[0]), b.finisher().apply(pair[1])));
    }

    public static <T> Collector<T, ?, Long> counting() {
        return Collectors.<T, long[], Long>of(() -> new long[1], (count, e) -> count[0]++, (a, b) -> a[0] += b[0],
                count -> count[0]);
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> mapper) {
        return Collectors.<T, IntSummaryStatistics, IntSummaryStatistics>of(
                () -> new IntSummaryStatistics(), (all, e) -> all.accept(mapper.applyAsInt(e)), (a, b) -> a.combine(b),
                null);
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingInt(mapper), all -> (int) all.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingInt(mapper), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> mapper) {
        return Collectors.<T, LongSummaryStatistics, LongSummaryStatistics>of(
                () -> new LongSummaryStatistics(), (all, e) -> all.accept(mapper.applyAsLong(e)),
                (a, b) -> a.combine(b), null);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingLong(mapper), all -> all.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingLong(mapper), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> mapper) {
        return Collectors.<T, DoubleSummaryStatistics, DoubleSummaryStatistics>of(
                () -> new DoubleSummaryStatistics(), (all, e) -> all.accept(mapper.applyAsDouble(e)),
                (a, b) -> a.combine(b), null);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingDouble(mapper), all -> all.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingDouble(mapper), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>maxBy(order));
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> op) {
        return Collectors.<T, T>reducing(identity, e -> e, op);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> op) {
        return new Parts<T, Cell<T>, Optional<T>>(
                () -> new Cell<T>(), (cell, e) -> cell.fold(e, op), (a, b) -> a.foldCell(b, op),
                cell -> Optional.<T>ofNullable(cell.value));
    }

    public static <T, U> Collector<T, ?, U> reducing(U identity, Function<? super T, ? extends U> mapper,
            BinaryOperator<U> op) {
        return new Parts<T, Cell<U>, U>(() -> {
            Cell<U> cell = new Cell<U>();
            cell.fold(identity, op);
            return cell;
        }, (cell, e) -> cell.fold(mapper.apply(e), op), (a, b) -> a.foldCell(b, op), cell -> cell.value);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> classifier) {
        return groupingBy(classifier, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, ? extends K> classifier,
            Collector<? super T, A, D> downstream) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(classifier, () -> new HashMap<K, D>(), downstream);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> classifier,
            Supplier<M> factory, Collector<? super T, A, D> downstream) {
        Collector<T, A, D> inner = (Collector<T, A, D>) downstream;
        Function<K, A> newGroup = key -> inner.supplier().get();
        return Collectors.<T, Map<K, A>, M>of(
                () -> (Map<K, A>) factory.get(),
                (groups, e) -> {
                    K key = classifier.apply(e);
                    if (key == null) throw new NullPointerException("element cannot be mapped to a null key");
                    inner.accumulator().accept(groups.computeIfAbsent(key, newGroup), e);
                },
                (a, b) -> b.forEach((key, group) -> a.merge(key, group, inner.combiner())),
                groups -> {
                    groups.replaceAll((key, group) -> (A) inner.finisher().apply(group));
                    return (M) groups;
                });
    }

    public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(
            Function<? super T, ? extends K> classifier) {
        return groupingByConcurrent(classifier, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(
            Function<? super T, ? extends K> classifier,
            Collector<? super T, A, D> downstream) {
        return Collectors.<T, K, D, A, ConcurrentMap<K, D>>groupingBy(classifier, () -> new ConcurrentHashMap<K, D>(),
                downstream);
    }

    public static <T, K, A, D, M extends ConcurrentMap<K, D>> Collector<T, ?, M> groupingByConcurrent(
            Function<? super T, ? extends K> classifier,
            Supplier<M> factory, Collector<? super T, A, D> downstream) {
        return Collectors.<T, K, D, A, M>groupingBy(classifier, factory, downstream);
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T> test,
            Collector<? super T, A, D> downstream) {
        return collectingAndThen(Collectors.<T, Boolean, D, A, Map<Boolean, D>>groupingBy(e -> test.test(e), () -> {
            Map<Boolean, A> parts = new HashMap<Boolean, A>();
            parts.put(false, downstream.supplier().get());
            parts.put(true, downstream.supplier().get());
            return (Map<Boolean, D>) parts;
        }, downstream), parts -> Collections.<Boolean, D>unmodifiableMap(parts));
    }

    private static <K, V> void putOnce(Map<K, V> map, K key, V value) {
        V old = map.putIfAbsent(key, Objects.requireNonNull(value));
        if (old != null) {
            throw new IllegalStateException("Duplicate key " + key + " (attempted merging values " + old + " and "
                    + value + ")");
        }
    }

    private static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toUniqueKeys(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, Supplier<M> factory) {
        return Collectors.<T, M, M>of(factory, (map, e) -> Collectors.<K, U>putOnce(map, key.apply(e), value.apply(e)),
                (a, b) -> b.forEach((k, v) -> Collectors.<K, U>putOnce(a, k, v)), null);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value) {
        return Collectors.<T, K, U, Map<K, U>>toUniqueKeys(key, value, () -> new HashMap<K, U>());
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value,
            BinaryOperator<U> merge) {
        return Collectors.<T, K, U, Map<K, U>>toMap(key, value, merge, () -> new HashMap<K, U>());
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value,
            BinaryOperator<U> merge, Supplier<M> factory) {
        return Collectors.<T, M, M>of(factory, (map, e) -> map.merge(key.apply(e), value.apply(e), merge),
                (a, b) -> b.forEach((k, v) -> a.merge(k, v, merge)), null);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), map -> Map.<K, U>copyOf(map));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value,
            BinaryOperator<U> merge) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value, merge), map -> Map.<K, U>copyOf(map));
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value) {
        return Collectors.<T, K, U, ConcurrentMap<K, U>>toUniqueKeys(key, value, () -> new ConcurrentHashMap<K, U>());
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value,
            BinaryOperator<U> merge) {
        return Collectors.<T, K, U, ConcurrentMap<K, U>>toMap(key, value, merge, () -> new ConcurrentHashMap<K, U>());
    }

    public static <T, K, U, M extends ConcurrentMap<K, U>> Collector<T, ?, M> toConcurrentMap(
            Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merge, Supplier<M> factory) {
        return Collectors.<T, K, U, M>toMap(key, value, merge, factory);
    }
}
