package java.util;

import playground.internal.MapEntry;

/**
 * What List.of, Set.of and Map.of return. A JVM orders such a set or map differently in each run, so no program may
 * rely on the order; here it is a HashMap's.
 */
final class ImmutableCollections {
    private ImmutableCollections() {}

    static <E> List<E> list(Object[] elements) {
        Object[] copy = new Object[elements.length];
        for (int i = 0; i < copy.length; i++) copy[i] = Objects.requireNonNull(elements[i]);
        return copy.length == 1 || copy.length == 2 ? new List12<E>(copy) : new ListN<E>(copy);
    }

    static <E> List<E> listCopy(Collection<? extends E> c) {
        return c instanceof ListN ? (List<E>) c : list(c.toArray());
    }

    static <K, V> Map<K, V> map(Object[] entries) {
        Object[] pairs = new Object[2 * entries.length];
        for (int i = 0; i < entries.length; i++) {
            pairs[2 * i] = ((Map.Entry<?, ?>) entries[i]).getKey();
            pairs[2 * i + 1] = ((Map.Entry<?, ?>) entries[i]).getValue();
        }
        return new MapN<K, V>(pairs);
    }

    static class ListN<E> extends UnmodifiableViews.UnmodifiableRandomAccessList<E> {
        static final List<?> EMPTY = new ListN<Object>(new Object[0]);

        final Object[] elements;

        ListN(Object[] elements) {
            super(new Elements<E>(elements));
            this.elements = elements;
        }

        public int size() { return elements.length; }
        public E get(int index) { return (E) elements[index]; }
        public boolean contains(Object o) { return indexOf(o) >= 0; }
        public int indexOf(Object o) { return super.indexOf(Objects.requireNonNull(o)); }
        public int lastIndexOf(Object o) { return super.lastIndexOf(Objects.requireNonNull(o)); }
        public ListIterator<E> listIterator(int index) { return super.listIterator(below(index, elements.length + 1)); }

        final int below(int index, int limit) {
            if (index < 0 || index >= limit) {
                throw new IndexOutOfBoundsException("Index: " + index + " Size: " + elements.length);
            }
            return index;
        }
    }

    static final class List12<E> extends ListN<E> {
        List12(Object[] elements) { super(elements); }

        public E get(int index) { return (E) elements[below(index, elements.length)]; }
    }

    private static final class Elements<E> extends AbstractList<E> implements RandomAccess {
        private final Object[] elements;

        Elements(Object[] elements) { this.elements = elements; }

        public int size() { return elements.length; }
        public E get(int index) { return (E) elements[index]; }
        public Spliterator<E> spliterator() { return Spliterators.spliterator(elements, Spliterator.ORDERED); }
    }

    static final class SetN<E> extends UnmodifiableViews.UnmodifiableSet<E> {
        SetN(Object[] elements) {
            super(new HashSet<E>());
            for (Object e : elements) {
                if (!c.add((E) Objects.requireNonNull(e))) {
                    throw new IllegalArgumentException("duplicate element: " + e);
                }
            }
        }

        public boolean contains(Object o) { return c.contains(Objects.requireNonNull(o)); }
    }

    static final class MapN<K, V> extends UnmodifiableViews.UnmodifiableMap<K, V> {
        MapN(Object... pairs) {
            super(new HashMap<K, V>());
            for (int i = 0; i < pairs.length; i += 2) {
                if (m.put((K) Objects.requireNonNull(pairs[i]), (V) Objects.requireNonNull(pairs[i + 1])) != null) {
                    throw new IllegalArgumentException("duplicate key: " + pairs[i]);
                }
            }
        }

        public V get(Object key) { return m.get(Objects.requireNonNull(key)); }

        public V getOrDefault(Object key, V otherwise) {
            return m.getOrDefault(Objects.requireNonNull(key), otherwise);
        }

        public boolean containsKey(Object key) { return get(key) != null; }
        public boolean containsValue(Object value) { return m.containsValue(Objects.requireNonNull(value)); }
        public Set<K> keySet() { return frozen().keySet(); }
        public Collection<V> values() { return frozen().values(); }

        public Set<Map.Entry<K, V>> entrySet() {
            return new AbstractSet<Map.Entry<K, V>>() {
                public int size() { return m.size(); }

                public Iterator<Map.Entry<K, V>> iterator() {
                    Iterator<Map.Entry<K, V>> entries = m.entrySet().iterator();
                    return new Iterator<Map.Entry<K, V>>() {
                        public boolean hasNext() { return entries.hasNext(); }
                        public Map.Entry<K, V> next() { return Map.Entry.<K, V>copyOf(entries.next()); }
                    };
                }
            };
        }

        /** AbstractMap's views, which refuse a change only when they come to make it. */
        private Map<K, V> frozen() {
            return new AbstractMap<K, V>() {
                public void clear() { MapN.this.clear(); }
                public boolean containsKey(Object key) { return MapN.this.containsKey(key); }
                public Set<Map.Entry<K, V>> entrySet() { return MapN.this.entrySet(); }
            };
        }
    }

    static final class KeyValueHolder<K, V> extends MapEntry<K, V> {
        KeyValueHolder(K key, V value) { super(Objects.requireNonNull(key), Objects.requireNonNull(value)); }

        public V setValue(V value) { throw new UnsupportedOperationException("not supported"); }
    }
}
