package java.util.stream;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Where streams begin, other than at a collection. */
final class Sources {
    private Sources() {}

    /** The ints or the longs from first to last, inclusive. */
    static <T> Stream<T> range(long first, long last, boolean ints) {
        long count = first > last ? 0 : last - first + 1 > 0 ? last - first + 1 : Long.MAX_VALUE;
        int traits = Spliterator.ORDERED | Spliterator.SIZED | Spliterator.SORTED | Spliterator.DISTINCT;
        return new ReferencePipeline<T>(new Spliterators.AbstractSpliterator<T>(count, traits) {
            private long taken;

            public long estimateSize() { return count - taken; }
            public Comparator<? super T> getComparator() { return null; }

            public boolean tryAdvance(Consumer<? super T> action) {
                if (taken == count) return false;
                if (ints) action.accept((T) (Object) (int) (first + taken++));
                else action.accept((T) (Object) (first + taken++));
                return true;
            }

            public void forEachRemaining(Consumer<? super T> action) {
                long next = first + taken, left = count - taken;
                taken = count;
                if (ints) while (left-- > 0) action.accept((T) (Object) (int) next++);
                else while (left-- > 0) action.accept((T) (Object) next++);
            }
        }, false);
    }

    /** A null test lets it go on for ever. */
    static <T> Stream<T> iterate(T seed, Predicate<? super T> test, UnaryOperator<T> next) {
        return new ReferencePipeline<T>(new Spliterators.AbstractSpliterator<T>(Long.MAX_VALUE, Spliterator.ORDERED) {
            private T current = seed;
            private boolean begun, ended;

            public boolean tryAdvance(Consumer<? super T> action) {
                if (ended) return false;
                if (begun) current = next.apply(current);
                begun = true;
                ended = test != null && !test.test(current);
                if (!ended) action.accept(current);
                return !ended;
            }
        }, false);
    }

    static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        return new ReferencePipeline<T>(new Spliterators.AbstractSpliterator<T>(Long.MAX_VALUE, 0) {
            public boolean tryAdvance(Consumer<? super T> action) {
                action.accept(supplier.get());
                return true;
            }
        }, false);
    }

    static <T> Stream<T> concat(Stream<T> first, Stream<T> second) {
        Spliterator<T> a = first.spliterator(), b = second.spliterator();
        long size = a.estimateSize() + b.estimateSize();
        int traits = a.characteristics() & b.characteristics() & (size < 0
                ? Spliterator.ORDERED : Spliterator.ORDERED | Spliterator.SIZED);
        Spliterator<T> both = new Spliterators.AbstractSpliterator<T>(size < 0 ? Long.MAX_VALUE : size, traits) {
            public boolean tryAdvance(Consumer<? super T> action) {
                return a.tryAdvance(action) || b.tryAdvance(action);
            }

            public void forEachRemaining(Consumer<? super T> action) {
                a.forEachRemaining(action);
                b.forEachRemaining(action);
            }
        };
        return new ReferencePipeline<T>(both, first.isParallel() || second.isParallel()).onClose(first::close)
                .onClose(second::close);
    }

    /** What a builder has been given. */
    static final class Buffer<T> {
        private List<T> values = new ArrayList<T>();

        void add(T value) { unbuilt().add(value); }

        Stream<T> build() {
            Stream<T> stream = unbuilt().stream();
            values = null;
            return stream;
        }

        private List<T> unbuilt() {
            if (values == null) throw new IllegalStateException();
            return values;
        }
    }
}
