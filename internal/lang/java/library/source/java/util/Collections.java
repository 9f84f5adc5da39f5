package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;

public class Collections {
    public static final List EMPTY_LIST = new EmptyList();
    public static final Set EMPTY_SET = new SingletonSet(EMPTY_LIST);
    public static final Map EMPTY_MAP = new EmptyMap();

    private Collections() {}

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> c) {
        return new UnmodifiableViews.UnmodifiableCollection<T>((Collection<T>) c);
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> c) {
        return new SynchronizedViews.SynchronizedCollection<T>(c, null);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> c) {
        return new UnmodifiableViews.UnmodifiableSet<T>((Set<T>) c);
    }

    public static <T> Set<T> synchronizedSet(Set<T> c) {
        return new SynchronizedViews.SynchronizedSet<T>(c, null);
    }

    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> c) {
        return new UnmodifiableViews.UnmodifiableSortedSet<T>(c);
    }

    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> c) {
        return new SynchronizedViews.SynchronizedSortedSet<T>(c, null);
    }

    public static <T> NavigableSet<T> unmodifiableNavigableSet(NavigableSet<T> c) {
        return new UnmodifiableViews.UnmodifiableNavigableSet<T>(c);
    }

    public static <T> NavigableSet<T> synchronizedNavigableSet(NavigableSet<T> c) {
        return new SynchronizedViews.SynchronizedNavigableSet<T>(c, null);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> m) {
        return new UnmodifiableViews.UnmodifiableMap<K, V>((Map<K, V>) m);
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> m) {
        return new SynchronizedViews.SynchronizedMap<K, V>(m, null);
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> m) {
        return new UnmodifiableViews.UnmodifiableSortedMap<K, V>((SortedMap<K, V>) m);
    }

    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> m) {
        return new SynchronizedViews.SynchronizedSortedMap<K, V>(m, null);
    }

    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, ? extends V> m) {
        return new UnmodifiableViews.UnmodifiableNavigableMap<K, V>((NavigableMap<K, V>) m);
    }

    public static <K, V> NavigableMap<K, V> synchronizedNavigableMap(NavigableMap<K, V> m) {
        return new SynchronizedViews.SynchronizedNavigableMap<K, V>(m, null);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        if (list instanceof RandomAccess) return new UnmodifiableViews.UnmodifiableRandomAccessList<T>((List<T>) list);
        return new UnmodifiableViews.UnmodifiableList<T>((List<T>) list);
    }

    public static <T> List<T> synchronizedList(List<T> list) {
        if (list instanceof RandomAccess) return new SynchronizedViews.SynchronizedRandomAccessList<T>(list, null);
        return new SynchronizedViews.SynchronizedList<T>(list, null);
    }

    public static <T> List<T> emptyList() { return (List<T>) EMPTY_LIST; }
    public static <T> Set<T> emptySet() { return (Set<T>) EMPTY_SET; }
    public static <K, V> Map<K, V> emptyMap() { return (Map<K, V>) EMPTY_MAP; }
    public static <T> SortedSet<T> emptySortedSet() { return emptyNavigableSet(); }
    public static <T> NavigableSet<T> emptyNavigableSet() { return unmodifiableNavigableSet(new TreeSet<T>()); }
    public static <K, V> SortedMap<K, V> emptySortedMap() { return emptyNavigableMap(); }

    public static <K, V> NavigableMap<K, V> emptyNavigableMap() {
        return unmodifiableNavigableMap(new TreeMap<K, V>());
    }

    public static <T> Iterator<T> emptyIterator() { return emptyListIterator(); }
    public static <T> ListIterator<T> emptyListIterator() { return Collections.<T>emptyList().listIterator(); }
    public static <T> Enumeration<T> emptyEnumeration() { return enumeration(Collections.<T>emptyList()); }
    public static <T> List<T> singletonList(T e) { return new SingletonList<T>(e); }
    public static <T> Set<T> singleton(T e) { return new SingletonSet<T>(singletonList(e)); }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map<K, V> entries = new HashMap<K, V>(2);
        entries.put(key, value);
        return new SingletonMap<K, V>(entries);
    }

    public static <T> List<T> nCopies(int count, T e) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new CopiesList<T>(count, e);
    }

    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return search(list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return search(list, key, order);
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> c) {
        return Collections.<T>extreme(c, null, -1);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> c) {
        return Collections.<T>extreme(c, null, 1);
    }

    public static <T> T min(Collection<? extends T> c, Comparator<? super T> order) {
        return Collections.<T>extreme(c, order, -1);
    }

    public static <T> T max(Collection<? extends T> c, Comparator<? super T> order) {
        return Collections.<T>extreme(c, order, 1);
    }

    public static <T> Comparator<T> reverseOrder() { return (Comparator<T>) NaturalOrder.DESCENDING; }
    public static void shuffle(List<?> list) { shuffle(list, new Random()); }
    public static <T> Enumeration<T> enumeration(Collection<T> c) { return enumerate(c.iterator()); }
    public static <T> Queue<T> asLifoQueue(Deque<T> deque) { return new AsLIFOQueue<T>(Objects.requireNonNull(deque)); }

    private static int search(List<?> list, Object key, Comparator<?> order) {
        return Arrays.search(0, list.size(), i -> NaturalOrder.or(order).compare(list.get(i), key));
    }

    private static <T> T extreme(Collection<? extends T> c, Comparator<?> given, long sign) {
        Comparator<Object> order = NaturalOrder.or(given);
        Iterator<? extends T> it = c.iterator();
        T best = it.next();
        while (it.hasNext()) {
            T e = it.next();
            if (sign * order.compare(e, best) > 0) best = e;
        }
        return best;
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        if (order == null || order instanceof NaturalOrder) return (Comparator<T>) NaturalOrder.or(order).reversed();
        return (a, b) -> order.compare(b, a);
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> any = (List<Object>) list;
        Object moved = any.set(j, any.get(i));
        any.set(i, moved);
    }

    public static void reverse(List<?> list) {
        Object[] old = list.toArray();
        if (old.length > 1) overwrite(list, old.length, i -> old[old.length - 1 - i]);
    }

    public static void shuffle(List<?> list, Random random) {
        List<Object> mixed = new ArrayList<Object>(list);
        for (int last = mixed.size() - 1; last > 0; last--) swap(mixed, last, random.nextInt(last + 1));
        if (mixed.size() > 1) overwrite(list, mixed.size(), i -> mixed.get(i));
    }

    public static void rotate(List<?> list, int distance) {
        Object[] old = list.toArray();
        int size = old.length;
        if (size > 0 && distance % size != 0) overwrite(list, size, i -> old[(i + size - distance % size) % size]);
    }

    public static <T> void fill(List<? super T> list, T e) { overwrite(list, list.size(), i -> e); }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        Object[] all = source.toArray();
        if (all.length > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        overwrite(target, all.length, i -> all[i]);
    }

    private static void overwrite(List<?> list, int count, IntFunction<Object> element) {
        List<Object> any = (List<Object>) list;
        ListIterator<Object> it = list instanceof RandomAccess ? null : any.listIterator();
        for (int i = 0; i < count; i++) {
            if (it == null) {
                any.set(i, element.apply(i));
            } else {
                it.next();
                it.set(element.apply(i));
            }
        }
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        Object[] all = list.toArray();
        if (!Arrays.asList(all).contains(old)) return false;
        overwrite(list, all.length, i -> Objects.equals(old, all[i]) ? replacement : all[i]);
        return true;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int i = 0; i + part.size() <= list.size(); i++) if (part.equals(
                list.subList(i, i + part.size()))) return i;
        return -1;
    }

    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        for (int i = list.size() - part.size(); i >= 0; i--) if (part.equals(
                list.subList(i, i + part.size()))) return i;
        return -1;
    }

    public static int frequency(Collection<?> c, Object o) {
        int count = 0;
        for (Object e : c) if (Objects.equals(o, e)) count++;
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        boolean askFirst = a instanceof Set || !(b instanceof Set) && a.size() > b.size();
        for (Object e : askFirst ? b : a) if (askFirst ? a.contains(e) : b.contains(e)) return false;
        return true;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> c, T... elements) {
        boolean changed = false;
        for (T e : elements) changed |= c.add(e);
        return changed;
    }

    static <T> Enumeration<T> enumerate(Iterator<T> it) {
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return it.hasNext(); }
            public T nextElement() { return it.next(); }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> source) {
        ArrayList<T> all = new ArrayList<T>();
        while (source.hasMoreElements()) all.add(source.nextElement());
        return all;
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new SetFromMap<E>(map);
    }

    private static class CopiesList<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final int count;
        private final E element;

        CopiesList(int count, E element) {
            this.count = count;
            this.element = element;
        }

        public int size() { return count; }

        public E get(int index) {
            if (index < 0 || index >= count) {
                throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + count);
            }
            return element;
        }
    }

    private static final class SingletonList<E> extends CopiesList<E> {
        SingletonList(E element) { super(1, element); }

        public Iterator<E> iterator() { return unmodifiableList(new CopiesList<E>(1, get(0))).iterator(); }
        public void sort(Comparator<? super E> order) {}
        public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }
    }

    private static final class EmptyList<E> extends AbstractList<E> implements RandomAccess, Serializable {
        public int size() { return 0; }
        public E get(int index) { throw new IndexOutOfBoundsException("Index: " + index); }
    }

    /** A set of one element or of none. */
    private static final class SingletonSet<E> extends AbstractSet<E> implements Serializable {
        private final List<E> elements;

        SingletonSet(List<E> elements) { this.elements = elements; }

        public int size() { return elements.size(); }
        public Iterator<E> iterator() { return elements.iterator(); }
    }

    private static final class EmptyMap<K, V> extends AbstractMap<K, V> implements Serializable {
        public Set<Map.Entry<K, V>> entrySet() { return emptySet(); }
        public boolean remove(Object key, Object value) { throw new UnsupportedOperationException(); }
        public V replace(K key, V value) { return put(key, value); }
        public boolean replace(K key, V expected, V value) { return remove(key, expected); }
        public V computeIfAbsent(K key, Function<? super K, ? extends V> f) { return put(key, null); }
        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> f) { return put(key, null); }
        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) { return put(key, null); }
    }

    private static final class SingletonMap<K, V> extends UnmodifiableViews.UnmodifiableMap<K, V> {
        SingletonMap(Map<K, V> entries) { super(entries); }

        public V remove(Object key) { return containsKey(key) ? super.remove(key) : null; }
        public void putAll(Map<? extends K, ? extends V> other) { if (!other.isEmpty()) super.putAll(other); }
    }

    private static final class SetFromMap<E> extends AbstractSet<E> implements Serializable {
        private final Map<E, Boolean> map;

        SetFromMap(Map<E, Boolean> map) { this.map = map; }

        public int size() { return map.size(); }
        public boolean contains(Object o) { return map.containsKey(o); }
        public boolean add(E e) { return map.put(e, Boolean.TRUE) == null; }
        public boolean remove(Object o) { return map.remove(o) != null; }
        public void clear() { map.clear(); }
        public Iterator<E> iterator() { return map.keySet().iterator(); }
    }

    private static final class AsLIFOQueue<E> extends AbstractQueue<E> implements Serializable {
        private final Deque<E> deque;

        AsLIFOQueue(Deque<E> deque) { this.deque = deque; }

        public int size() { return deque.size(); }
        public boolean offer(E e) { return deque.offerFirst(e); }
        public E poll() { return deque.pollFirst(); }
        public E peek() { return deque.peekFirst(); }
        public Iterator<E> iterator() { return deque.iterator(); }
    }
}
