package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Views that refuse every change, even one that would change nothing. */
final class UnmodifiableViews {
    private UnmodifiableViews() {}

    static class UnmodifiableCollection<E> implements Collection<E>, Serializable {
        final Collection<E> c;

        UnmodifiableCollection(Collection<E> c) { this.c = Objects.requireNonNull(c); }

        public Iterator<E> iterator() { return new ReadOnlyIterator<E>(c.iterator()); }
        public int size() { return c.size(); }
        public boolean isEmpty() { return c.isEmpty(); }
        public boolean contains(Object o) { return c.contains(o); }
        public boolean containsAll(Collection<?> other) { return c.containsAll(other); }
        public Object[] toArray() { return c.toArray(); }
        public <T> T[] toArray(T[] array) { return c.toArray(array); }
        public String toString() { return c.toString(); }
        public void forEach(Consumer<? super E> action) { c.forEach(action); }
        public Spliterator<E> spliterator() { return c.spliterator(); }
        public boolean add(E e) { throw new UnsupportedOperationException(); }
        public boolean remove(Object o) { throw new UnsupportedOperationException(); }
        public boolean addAll(Collection<? extends E> other) { throw new UnsupportedOperationException(); }
        public boolean removeAll(Collection<?> other) { throw new UnsupportedOperationException(); }
        public boolean retainAll(Collection<?> other) { throw new UnsupportedOperationException(); }
        public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }
        public void clear() { throw new UnsupportedOperationException(); }
    }

    static class UnmodifiableList<E> extends UnmodifiableCollection<E> implements List<E> {
        UnmodifiableList(List<E> c) { super(c); }

        private List<E> list() { return (List<E>) c; }

        public ListIterator<E> listIterator() { return new ReadOnlyIterator<E>(list().listIterator()); }
        public ListIterator<E> listIterator(int index) { return new ReadOnlyIterator<E>(list().listIterator(index)); }
        public List<E> subList(int from, int to) { return Collections.unmodifiableList(list().subList(from, to)); }
        public E get(int index) { return list().get(index); }
        public int indexOf(Object o) { return list().indexOf(o); }
        public int lastIndexOf(Object o) { return list().lastIndexOf(o); }
        public boolean equals(Object o) { return list().equals(o); }
        public int hashCode() { return list().hashCode(); }
        public E set(int index, E e) { throw new UnsupportedOperationException(); }
        public void add(int index, E e) { throw new UnsupportedOperationException(); }
        public E remove(int index) { throw new UnsupportedOperationException(); }
        public boolean addAll(int index, Collection<? extends E> other) { throw new UnsupportedOperationException(); }
        public void replaceAll(UnaryOperator<E> operator) { throw new UnsupportedOperationException(); }
        public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }
    }

    static class UnmodifiableRandomAccessList<E> extends UnmodifiableList<E> implements RandomAccess {
        UnmodifiableRandomAccessList(List<E> c) { super(c); }
    }

    static class UnmodifiableSet<E> extends UnmodifiableCollection<E> implements Set<E> {
        UnmodifiableSet(Set<E> c) { super(c); }

        public boolean equals(Object o) { return c.equals(o); }
        public int hashCode() { return c.hashCode(); }
    }

    static class UnmodifiableSortedSet<E> extends UnmodifiableSet<E> implements SortedSet<E> {
        UnmodifiableSortedSet(SortedSet<E> c) { super(c); }

        private SortedSet<E> sorted() { return (SortedSet<E>) c; }

        public Comparator<? super E> comparator() { return sorted().comparator(); }
        public E first() { return sorted().first(); }
        public E last() { return sorted().last(); }
        public SortedSet<E> subSet(E from, E to) { return new UnmodifiableSortedSet<E>(sorted().subSet(from, to)); }
        public SortedSet<E> headSet(E to) { return new UnmodifiableSortedSet<E>(sorted().headSet(to)); }
        public SortedSet<E> tailSet(E from) { return new UnmodifiableSortedSet<E>(sorted().tailSet(from)); }
    }

    static class UnmodifiableNavigableSet<E> extends UnmodifiableSortedSet<E> implements NavigableSet<E> {
        UnmodifiableNavigableSet(NavigableSet<E> c) { super(c); }

        private NavigableSet<E> set() { return (NavigableSet<E>) c; }

        public E lower(E e) { return set().lower(e); }
        public E floor(E e) { return set().floor(e); }
        public E ceiling(E e) { return set().ceiling(e); }
        public E higher(E e) { return set().higher(e); }
        public NavigableSet<E> descendingSet() { return new UnmodifiableNavigableSet<E>(set().descendingSet()); }

        public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
            return new UnmodifiableNavigableSet<E>(set().subSet(from, withFrom, to, withTo));
        }

        public NavigableSet<E> headSet(E to, boolean inclusive) {
            return new UnmodifiableNavigableSet<E>(set().headSet(to, inclusive));
        }

        public NavigableSet<E> tailSet(E from, boolean inclusive) {
            return new UnmodifiableNavigableSet<E>(set().tailSet(from, inclusive));
        }

        public Iterator<E> descendingIterator() { return new ReadOnlyIterator<E>(set().descendingIterator()); }
        public E pollFirst() { throw new UnsupportedOperationException(); }
        public E pollLast() { throw new UnsupportedOperationException(); }
    }

    static class UnmodifiableMap<K, V> implements Map<K, V>, Serializable {
        final Map<K, V> m;

        UnmodifiableMap(Map<K, V> m) { this.m = Objects.requireNonNull(m); }

        public Set<K> keySet() { return new UnmodifiableSet<K>(m.keySet()); }
        public Collection<V> values() { return new UnmodifiableCollection<V>(m.values()); }

        public Set<Map.Entry<K, V>> entrySet() {
            return new UnmodifiableSet<Map.Entry<K, V>>(new FrozenEntries<K, V>(m.entrySet()));
        }

        public int size() { return m.size(); }
        public boolean isEmpty() { return m.isEmpty(); }
        public boolean containsKey(Object key) { return m.containsKey(key); }
        public boolean containsValue(Object value) { return m.containsValue(value); }
        public V get(Object key) { return m.get(key); }
        public V getOrDefault(Object key, V otherwise) { return m.getOrDefault(key, otherwise); }
        public void forEach(BiConsumer<? super K, ? super V> action) { m.forEach(action); }
        public String toString() { return m.toString(); }
        public boolean equals(Object o) { return m.equals(o); }
        public int hashCode() { return m.hashCode(); }
        public V put(K key, V value) { throw new UnsupportedOperationException(); }
        public V remove(Object key) { throw new UnsupportedOperationException(); }
        public void putAll(Map<? extends K, ? extends V> other) { throw new UnsupportedOperationException(); }
        public void clear() { throw new UnsupportedOperationException(); }
        public V putIfAbsent(K key, V value) { throw new UnsupportedOperationException(); }
        public boolean remove(Object key, Object value) { throw new UnsupportedOperationException(); }
        public V replace(K key, V value) { throw new UnsupportedOperationException(); }
        public boolean replace(K key, V expected, V value) { throw new UnsupportedOperationException(); }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> f) {
            throw new UnsupportedOperationException();
        }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
            throw new UnsupportedOperationException();
        }

        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> f) {
            throw new UnsupportedOperationException();
        }

        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) {
            throw new UnsupportedOperationException();
        }

        public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> f) {
            throw new UnsupportedOperationException();
        }
    }

    static class UnmodifiableSortedMap<K, V> extends UnmodifiableMap<K, V> implements SortedMap<K, V> {
        UnmodifiableSortedMap(SortedMap<K, V> m) { super(m); }

        private SortedMap<K, V> sorted() { return (SortedMap<K, V>) m; }

        public Comparator<? super K> comparator() { return sorted().comparator(); }
        public K firstKey() { return sorted().firstKey(); }
        public K lastKey() { return sorted().lastKey(); }

        public SortedMap<K, V> subMap(K from, K to) {
            return new UnmodifiableSortedMap<K, V>(sorted().subMap(from, to));
        }

        public SortedMap<K, V> headMap(K to) { return new UnmodifiableSortedMap<K, V>(sorted().headMap(to)); }
        public SortedMap<K, V> tailMap(K from) { return new UnmodifiableSortedMap<K, V>(sorted().tailMap(from)); }
    }

    static class UnmodifiableNavigableMap<K, V> extends UnmodifiableSortedMap<K, V> implements NavigableMap<K, V> {
        UnmodifiableNavigableMap(NavigableMap<K, V> m) { super(m); }

        private NavigableMap<K, V> map() { return (NavigableMap<K, V>) m; }

        public K lowerKey(K key) { return map().lowerKey(key); }
        public Map.Entry<K, V> lowerEntry(K key) { return map().lowerEntry(key); }
        public K floorKey(K key) { return map().floorKey(key); }
        public Map.Entry<K, V> floorEntry(K key) { return map().floorEntry(key); }
        public K ceilingKey(K key) { return map().ceilingKey(key); }
        public Map.Entry<K, V> ceilingEntry(K key) { return map().ceilingEntry(key); }
        public K higherKey(K key) { return map().higherKey(key); }
        public Map.Entry<K, V> higherEntry(K key) { return map().higherEntry(key); }
        public Map.Entry<K, V> firstEntry() { return map().firstEntry(); }
        public Map.Entry<K, V> lastEntry() { return map().lastEntry(); }
        public NavigableSet<K> navigableKeySet() { return new UnmodifiableNavigableSet<K>(map().navigableKeySet()); }
        public NavigableSet<K> descendingKeySet() { return new UnmodifiableNavigableSet<K>(map().descendingKeySet()); }
        public NavigableMap<K, V> descendingMap() { return new UnmodifiableNavigableMap<K, V>(map().descendingMap()); }

        public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
            return new UnmodifiableNavigableMap<K, V>(map().subMap(from, withFrom, to, withTo));
        }

        public NavigableMap<K, V> headMap(K to, boolean inclusive) {
            return new UnmodifiableNavigableMap<K, V>(map().headMap(to, inclusive));
        }

        public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
            return new UnmodifiableNavigableMap<K, V>(map().tailMap(from, inclusive));
        }

        public Map.Entry<K, V> pollFirstEntry() { throw new UnsupportedOperationException(); }
        public Map.Entry<K, V> pollLastEntry() { throw new UnsupportedOperationException(); }
    }

    private static final class FrozenEntries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final Set<Map.Entry<K, V>> entries;

        FrozenEntries(Set<Map.Entry<K, V>> entries) { this.entries = entries; }

        public int size() { return entries.size(); }
        public boolean contains(Object o) { return entries.contains(o); }

        public Iterator<Map.Entry<K, V>> iterator() {
            return new ReadOnlyIterator<Map.Entry<K, V>>(entries.iterator()) {
                public Map.Entry<K, V> next() { return new AbstractMap.SimpleImmutableEntry<K, V>(super.next()); }
            };
        }
    }

    private static class ReadOnlyIterator<E> implements ListIterator<E> {
        private final Iterator<E> it;

        ReadOnlyIterator(Iterator<E> it) { this.it = it; }

        public boolean hasNext() { return it.hasNext(); }
        public E next() { return it.next(); }
        public boolean hasPrevious() { return ((ListIterator<E>) it).hasPrevious(); }
        public E previous() { return ((ListIterator<E>) it).previous(); }
        public int nextIndex() { return ((ListIterator<E>) it).nextIndex(); }
        public int previousIndex() { return ((ListIterator<E>) it).previousIndex(); }
        public void remove() { throw new UnsupportedOperationException(); }
        public void set(E e) { throw new UnsupportedOperationException(); }
        public void add(E e) { throw new UnsupportedOperationException(); }
    }
}
