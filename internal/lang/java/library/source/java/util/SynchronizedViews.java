package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Views that hold a monitor during each call: their own, or that of the view they came from. Iterators hold none. */
final class SynchronizedViews {
    private SynchronizedViews() {}

    static class SynchronizedCollection<E> implements Collection<E>, Serializable {
        final Collection<E> c;
        final Object mutex;

        SynchronizedCollection(Collection<E> c, Object mutex) {
            this.c = Objects.requireNonNull(c);
            this.mutex = mutex == null ? this : mutex;
        }

        public Iterator<E> iterator() { return c.iterator(); }
        public Spliterator<E> spliterator() { return c.spliterator(); }
        public int size() { synchronized (mutex) { return c.size(); } }
        public boolean isEmpty() { synchronized (mutex) { return c.isEmpty(); } }
        public boolean contains(Object o) { synchronized (mutex) { return c.contains(o); } }
        public boolean containsAll(Collection<?> other) { synchronized (mutex) { return c.containsAll(other); } }
        public Object[] toArray() { synchronized (mutex) { return c.toArray(); } }
        public <T> T[] toArray(T[] array) { synchronized (mutex) { return c.toArray(array); } }
        public String toString() { synchronized (mutex) { return c.toString(); } }
        public void forEach(Consumer<? super E> action) { synchronized (mutex) { c.forEach(action); } }
        public boolean add(E e) { synchronized (mutex) { return c.add(e); } }
        public boolean remove(Object o) { synchronized (mutex) { return c.remove(o); } }
        public boolean addAll(Collection<? extends E> other) { synchronized (mutex) { return c.addAll(other); } }
        public boolean removeAll(Collection<?> other) { synchronized (mutex) { return c.removeAll(other); } }
        public boolean retainAll(Collection<?> other) { synchronized (mutex) { return c.retainAll(other); } }
        public boolean removeIf(Predicate<? super E> filter) { synchronized (mutex) { return c.removeIf(filter); } }
        public void clear() { synchronized (mutex) { c.clear(); } }
    }

    static class SynchronizedList<E> extends SynchronizedCollection<E> implements List<E> {
        SynchronizedList(List<E> c, Object mutex) { super(c, mutex); }

        private List<E> list() { return (List<E>) c; }

        public ListIterator<E> listIterator() { return list().listIterator(); }
        public ListIterator<E> listIterator(int index) { return list().listIterator(index); }

        public List<E> subList(int from, int to) {
            synchronized (mutex) { return new SynchronizedList<E>(list().subList(from, to), mutex); }
        }

        public E get(int index) { synchronized (mutex) { return list().get(index); } }
        public int indexOf(Object o) { synchronized (mutex) { return list().indexOf(o); } }
        public int lastIndexOf(Object o) { synchronized (mutex) { return list().lastIndexOf(o); } }
        public boolean equals(Object o) { synchronized (mutex) { return list().equals(o); } }
        public int hashCode() { synchronized (mutex) { return list().hashCode(); } }
        public E set(int index, E e) { synchronized (mutex) { return list().set(index, e); } }
        public void add(int index, E e) { synchronized (mutex) { list().add(index, e); } }
        public E remove(int index) { synchronized (mutex) { return list().remove(index); } }

        public boolean addAll(int index, Collection<? extends E> other) {
            synchronized (mutex) { return list().addAll(index, other); }
        }

        public void replaceAll(UnaryOperator<E> operator) { synchronized (mutex) { list().replaceAll(operator); } }
        public void sort(Comparator<? super E> order) { synchronized (mutex) { list().sort(order); } }
    }

    static class SynchronizedRandomAccessList<E> extends SynchronizedList<E> implements RandomAccess {
        SynchronizedRandomAccessList(List<E> c, Object mutex) { super(c, mutex); }
    }

    static class SynchronizedSet<E> extends SynchronizedCollection<E> implements Set<E> {
        SynchronizedSet(Set<E> c, Object mutex) { super(c, mutex); }

        public boolean equals(Object o) { synchronized (mutex) { return c.equals(o); } }
        public int hashCode() { synchronized (mutex) { return c.hashCode(); } }
    }

    static class SynchronizedSortedSet<E> extends SynchronizedSet<E> implements SortedSet<E> {
        SynchronizedSortedSet(SortedSet<E> c, Object mutex) { super(c, mutex); }

        private SortedSet<E> sorted() { return (SortedSet<E>) c; }

        public Comparator<? super E> comparator() { synchronized (mutex) { return sorted().comparator(); } }
        public E first() { synchronized (mutex) { return sorted().first(); } }
        public E last() { synchronized (mutex) { return sorted().last(); } }

        public SortedSet<E> subSet(E from, E to) {
            synchronized (mutex) { return new SynchronizedSortedSet<E>(sorted().subSet(from, to), mutex); }
        }

        public SortedSet<E> headSet(E to) {
            synchronized (mutex) { return new SynchronizedSortedSet<E>(sorted().headSet(to), mutex); }
        }

        public SortedSet<E> tailSet(E from) {
            synchronized (mutex) { return new SynchronizedSortedSet<E>(sorted().tailSet(from), mutex); }
        }
    }

    static class SynchronizedNavigableSet<E> extends SynchronizedSortedSet<E> implements NavigableSet<E> {
        SynchronizedNavigableSet(NavigableSet<E> c, Object mutex) { super(c, mutex); }

        private NavigableSet<E> set() { return (NavigableSet<E>) c; }

        public E lower(E e) { synchronized (mutex) { return set().lower(e); } }
        public E floor(E e) { synchronized (mutex) { return set().floor(e); } }
        public E ceiling(E e) { synchronized (mutex) { return set().ceiling(e); } }
        public E higher(E e) { synchronized (mutex) { return set().higher(e); } }
        public E pollFirst() { synchronized (mutex) { return set().pollFirst(); } }
        public E pollLast() { synchronized (mutex) { return set().pollLast(); } }
        public Iterator<E> descendingIterator() { synchronized (mutex) { return set().descendingIterator(); } }

        public NavigableSet<E> descendingSet() {
            synchronized (mutex) { return new SynchronizedNavigableSet<E>(set().descendingSet(), mutex); }
        }

        public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
            synchronized (mutex) {
                return new SynchronizedNavigableSet<E>(set().subSet(from, withFrom, to, withTo), mutex);
            }
        }

        public NavigableSet<E> headSet(E to, boolean inclusive) {
            synchronized (mutex) { return new SynchronizedNavigableSet<E>(set().headSet(to, inclusive), mutex); }
        }

        public NavigableSet<E> tailSet(E from, boolean inclusive) {
            synchronized (mutex) { return new SynchronizedNavigableSet<E>(set().tailSet(from, inclusive), mutex); }
        }
    }

    static class SynchronizedMap<K, V> implements Map<K, V>, Serializable {
        final Map<K, V> m;
        final Object mutex;

        SynchronizedMap(Map<K, V> m, Object mutex) {
            this.m = Objects.requireNonNull(m);
            this.mutex = mutex == null ? this : mutex;
        }

        public Set<K> keySet() { synchronized (mutex) { return new SynchronizedSet<K>(m.keySet(), mutex); } }

        public Collection<V> values() {
            synchronized (mutex) { return new SynchronizedCollection<V>(m.values(), mutex); }
        }

        public Set<Map.Entry<K, V>> entrySet() {
            synchronized (mutex) { return new SynchronizedSet<Map.Entry<K, V>>(m.entrySet(), mutex); }
        }

        public int size() { synchronized (mutex) { return m.size(); } }
        public boolean isEmpty() { synchronized (mutex) { return m.isEmpty(); } }
        public boolean containsKey(Object key) { synchronized (mutex) { return m.containsKey(key); } }
        public boolean containsValue(Object value) { synchronized (mutex) { return m.containsValue(value); } }
        public V get(Object key) { synchronized (mutex) { return m.get(key); } }

        public V getOrDefault(Object key, V otherwise) {
            synchronized (mutex) { return m.getOrDefault(key, otherwise); }
        }

        public void forEach(BiConsumer<? super K, ? super V> action) { synchronized (mutex) { m.forEach(action); } }
        public String toString() { synchronized (mutex) { return m.toString(); } }
        public boolean equals(Object o) { synchronized (mutex) { return m.equals(o); } }
        public int hashCode() { synchronized (mutex) { return m.hashCode(); } }
        public V put(K key, V value) { synchronized (mutex) { return m.put(key, value); } }
        public V remove(Object key) { synchronized (mutex) { return m.remove(key); } }
        public void putAll(Map<? extends K, ? extends V> other) { synchronized (mutex) { m.putAll(other); } }
        public void clear() { synchronized (mutex) { m.clear(); } }
        public V putIfAbsent(K key, V value) { synchronized (mutex) { return m.putIfAbsent(key, value); } }
        public boolean remove(Object key, Object value) { synchronized (mutex) { return m.remove(key, value); } }
        public V replace(K key, V value) { synchronized (mutex) { return m.replace(key, value); } }

        public boolean replace(K key, V expected, V value) {
            synchronized (mutex) { return m.replace(key, expected, value); }
        }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> f) {
            synchronized (mutex) { m.replaceAll(f); }
        }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
            synchronized (mutex) { return m.computeIfAbsent(key, f); }
        }

        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> f) {
            synchronized (mutex) { return m.computeIfPresent(key, f); }
        }

        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) {
            synchronized (mutex) { return m.compute(key, f); }
        }

        public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> f) {
            synchronized (mutex) { return m.merge(key, value, f); }
        }
    }

    static class SynchronizedSortedMap<K, V> extends SynchronizedMap<K, V> implements SortedMap<K, V> {
        SynchronizedSortedMap(SortedMap<K, V> m, Object mutex) { super(m, mutex); }

        private SortedMap<K, V> sorted() { return (SortedMap<K, V>) m; }

        public Comparator<? super K> comparator() { synchronized (mutex) { return sorted().comparator(); } }
        public K firstKey() { synchronized (mutex) { return sorted().firstKey(); } }
        public K lastKey() { synchronized (mutex) { return sorted().lastKey(); } }

        public SortedMap<K, V> subMap(K from, K to) {
            synchronized (mutex) { return new SynchronizedSortedMap<K, V>(sorted().subMap(from, to), mutex); }
        }

        public SortedMap<K, V> headMap(K to) {
            synchronized (mutex) { return new SynchronizedSortedMap<K, V>(sorted().headMap(to), mutex); }
        }

        public SortedMap<K, V> tailMap(K from) {
            synchronized (mutex) { return new SynchronizedSortedMap<K, V>(sorted().tailMap(from), mutex); }
        }
    }

    static class SynchronizedNavigableMap<K, V> extends SynchronizedSortedMap<K, V> implements NavigableMap<K, V> {
        SynchronizedNavigableMap(NavigableMap<K, V> m, Object mutex) { super(m, mutex); }

        private NavigableMap<K, V> map() { return (NavigableMap<K, V>) m; }

        public K lowerKey(K key) { synchronized (mutex) { return map().lowerKey(key); } }
        public Map.Entry<K, V> lowerEntry(K key) { synchronized (mutex) { return map().lowerEntry(key); } }
        public K floorKey(K key) { synchronized (mutex) { return map().floorKey(key); } }
        public Map.Entry<K, V> floorEntry(K key) { synchronized (mutex) { return map().floorEntry(key); } }
        public K ceilingKey(K key) { synchronized (mutex) { return map().ceilingKey(key); } }
        public Map.Entry<K, V> ceilingEntry(K key) { synchronized (mutex) { return map().ceilingEntry(key); } }
        public K higherKey(K key) { synchronized (mutex) { return map().higherKey(key); } }
        public Map.Entry<K, V> higherEntry(K key) { synchronized (mutex) { return map().higherEntry(key); } }
        public Map.Entry<K, V> firstEntry() { synchronized (mutex) { return map().firstEntry(); } }
        public Map.Entry<K, V> lastEntry() { synchronized (mutex) { return map().lastEntry(); } }
        public Map.Entry<K, V> pollFirstEntry() { synchronized (mutex) { return map().pollFirstEntry(); } }
        public Map.Entry<K, V> pollLastEntry() { synchronized (mutex) { return map().pollLastEntry(); } }

        public NavigableSet<K> navigableKeySet() {
            synchronized (mutex) { return new SynchronizedNavigableSet<K>(map().navigableKeySet(), mutex); }
        }

        public NavigableSet<K> descendingKeySet() {
            synchronized (mutex) { return new SynchronizedNavigableSet<K>(map().descendingKeySet(), mutex); }
        }

        public NavigableMap<K, V> descendingMap() {
            synchronized (mutex) { return new SynchronizedNavigableMap<K, V>(map().descendingMap(), mutex); }
        }

        public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
            synchronized (mutex) {
                return new SynchronizedNavigableMap<K, V>(map().subMap(from, withFrom, to, withTo), mutex);
            }
        }

        public NavigableMap<K, V> headMap(K to, boolean inclusive) {
            synchronized (mutex) { return new SynchronizedNavigableMap<K, V>(map().headMap(to, inclusive), mutex); }
        }

        public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
            synchronized (mutex) { return new SynchronizedNavigableMap<K, V>(map().tailMap(from, inclusive), mutex); }
        }
    }
}
