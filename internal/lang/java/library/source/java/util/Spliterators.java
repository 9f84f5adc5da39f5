package java.util;

import java.util.function.Consumer;

public final class Spliterators {
    private Spliterators() {}

    public static <T> Spliterator<T> emptySpliterator() { return spliterator(new Object[0], 0); }

    public static <T> Spliterator<T> spliterator(Object[] array, int traits) {
        return spliterator(array, 0, array.length, traits);
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int from, int to, int traits) {
        checkRange(from, to, array.length);
        return new ArraySpliterator<T>(array, from, to, traits);
    }

    public static <T> Spliterator<T> spliterator(Collection<? extends T> c, int traits) {
        return new IteratorSpliterator<T>(Objects.requireNonNull(c), null, 0, sized(traits));
    }

    public static <T> Spliterator<T> spliterator(Iterator<? extends T> it, long size, int traits) {
        return new IteratorSpliterator<T>(null, Objects.requireNonNull(it), size, sized(traits));
    }

    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> it, int traits) {
        return new IteratorSpliterator<T>(null, Objects.requireNonNull(it), Long.MAX_VALUE,
                traits & ~(Spliterator.SIZED | Spliterator.SUBSIZED));
    }

    public static <T> Iterator<T> iterator(Spliterator<? extends T> source) {
        return new Iterator<T>() {
            private T ahead;
            private boolean ready;

            public boolean hasNext() {
                if (!ready) ready = source.tryAdvance(e -> ahead = e);
                return ready;
            }

            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                ready = false;
                return ahead;
            }
        };
    }

    static void checkRange(int from, int to, int length) {
        if (from > to) throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
    }

    private static int sized(int traits) {
        return (traits & Spliterator.CONCURRENT) != 0 ? traits : traits | Spliterator.SIZED;
    }

    public abstract static class AbstractSpliterator<T> implements Spliterator<T> {
        private final long estimate;
        private final int traits;

        protected AbstractSpliterator(long estimate, int traits) {
            this.estimate = estimate;
            this.traits = (traits & SIZED) != 0 ? traits | SUBSIZED : traits;
        }

        public long estimateSize() { return estimate; }
        public int characteristics() { return traits; }

        /** Hands over the first half, or the first 1024 elements if their number is unknown. */
        public Spliterator<T> trySplit() {
            ArrayList<T> taken = new ArrayList<T>();
            long wanted = hasCharacteristics(SIZED) ? estimateSize() / 2 : 1024;
            while (taken.size() < wanted && tryAdvance(e -> taken.add(e))) {}
            return taken.isEmpty() ? null : new ArraySpliterator<T>(taken.toArray(), 0, taken.size(), traits);
        }
    }

    private static final class ArraySpliterator<T> extends AbstractSpliterator<T> {
        private final Object[] array;
        private final int end;
        private int position;

        ArraySpliterator(Object[] array, int from, int to, int traits) {
            super(0, traits | SIZED);
            this.array = array;
            position = from;
            end = to;
        }

        public long estimateSize() { return end - position; }

        public void forEachRemaining(Consumer<? super T> action) {
            while (position < end) action.accept((T) array[position++]);
        }

        public Comparator<? super T> getComparator() {
            return hasCharacteristics(SORTED) ? null : super.getComparator();
        }

        public boolean tryAdvance(Consumer<? super T> action) {
            if (position == end) return false;
            action.accept((T) array[position++]);
            return true;
        }
    }

    /** Looks at its collection no earlier than it must, so a stream sees the changes made before its last operation. */
    private static final class IteratorSpliterator<T> extends AbstractSpliterator<T> {
        private final Collection<? extends T> collection;
        private Iterator<? extends T> iterator;
        private long remaining;

        IteratorSpliterator(Collection<? extends T> collection, Iterator<? extends T> iterator, long size, int traits) {
            super(0, traits);
            this.collection = collection;
            this.iterator = iterator;
            remaining = size;
        }

        public long estimateSize() {
            if (iterator == null) {
                iterator = collection.iterator();
                remaining = collection.size();
            }
            return remaining;
        }

        public boolean tryAdvance(Consumer<? super T> action) {
            if (iterator == null) estimateSize();
            if (!iterator.hasNext()) return false;
            if (remaining > 0 && remaining != Long.MAX_VALUE) remaining--;
            action.accept(iterator.next());
            return true;
        }

        public Comparator<? super T> getComparator() {
            if (collection instanceof SortedSet) return ((SortedSet<T>) collection).comparator();
            return hasCharacteristics(SORTED) ? null : super.getComparator();
        }
    }
}
