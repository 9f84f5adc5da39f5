package java.util.concurrent;

import java.io.Serializable;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import playground.internal.AbstractNavigableMap;

/** A TreeMap, or a view of one, behind a monitor, since another thread may run while a comparator does. */
public class ConcurrentSkipListMap<K, V> extends AbstractNavigableMap<K, V>
        implements ConcurrentNavigableMap<K, V>, Cloneable, Serializable {
    private final NavigableMap<K, V> tree;
    private final Object lock;

    public ConcurrentSkipListMap() { this((Comparator<K>) null); }

    public ConcurrentSkipListMap(Comparator<? super K> comparator) {
        this(new TreeMap<K, V>(comparator), new Object());
    }

    public ConcurrentSkipListMap(Map<? extends K, ? extends V> map) {
        this();
        putAll(map);
    }

    public ConcurrentSkipListMap(SortedMap<K, ? extends V> map) {
        this(map.comparator());
        putAll(map);
    }

    private ConcurrentSkipListMap(NavigableMap<K, V> tree, Object lock) {
        this.tree = tree;
        this.lock = lock;
    }

    public Comparator<? super K> comparator() { return tree.comparator(); }
    public int size() { synchronized (lock) { return tree.size(); } }
    public boolean containsKey(Object key) { return get(key) != null; }
    public V get(Object key) { synchronized (lock) { return tree.get(given(key)); } }
    public V put(K key, V value) { synchronized (lock) { return tree.put(given(key), given(value)); } }
    public V putIfAbsent(K key, V value) { synchronized (lock) { return tree.putIfAbsent(given(key), given(value)); } }
    public V remove(Object key) { synchronized (lock) { return tree.remove(given(key)); } }
    public boolean remove(Object key, Object value) { synchronized (lock) { return tree.remove(given(key), value); } }
    public V replace(K key, V value) { synchronized (lock) { return tree.replace(given(key), given(value)); } }
    public boolean replace(K key, V expected,
            V value) { synchronized (lock) { return tree.replace(given(key), given(expected), given(value)); } }
    public void clear() { synchronized (lock) { tree.clear(); } }
    public NavigableSet<K> keySet() { return navigableKeySet(); }
    public ConcurrentNavigableMap<K, V> descendingMap() { return view(tree.descendingMap()); }

    public ConcurrentNavigableMap<K, V> headMap(K to, boolean inclusive) {
        return view(tree.headMap(given(to), inclusive));
    }

    public ConcurrentNavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return view(tree.tailMap(given(from), inclusive));
    }

    public ConcurrentNavigableMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public ConcurrentNavigableMap<K, V> headMap(K to) { return headMap(to, false); }
    public ConcurrentNavigableMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public ConcurrentSkipListMap<K, V> clone() { return new ConcurrentSkipListMap<K, V>((SortedMap<K, V>) this); }

    public ConcurrentNavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        Comparator<? super K> order = comparator();
        if ((order == null ? ((Comparable<K>) given(from))
                .compareTo(given(to)) : order.compare(given(from), given(to))) > 0) {
            throw new IllegalArgumentException("inconsistent range");
        }
        return view(tree.subMap(from, withFrom, to, withTo));
    }

    protected Map.Entry<K, V> endEntry(
            boolean last) { synchronized (lock) { return last ? tree.lastEntry() : tree.firstEntry(); } }
    protected Map.Entry<K, V> pollEntry(
            boolean last) { synchronized (lock) { return last ? tree.pollLastEntry() : tree.pollFirstEntry(); } }

    protected Map.Entry<K, V> nearEntry(K key, boolean after, boolean inclusive) {
        given(key);
        synchronized (lock) {
            if (after) return inclusive ? tree.ceilingEntry(key) : tree.higherEntry(key);
            return inclusive ? tree.floorEntry(key) : tree.lowerEntry(key);
        }
    }

    /** It looks one entry ahead, and so may give one that has been removed. */
    protected Iterator<Map.Entry<K, V>> entryIterator() {
        return new Iterator<Map.Entry<K, V>>() {
            private Map.Entry<K, V> next = endEntry(false), last;

            public boolean hasNext() { return next != null; }

            public Map.Entry<K, V> next() {
                if (next == null) throw new NoSuchElementException();
                last = next;
                next = nearEntry(last.getKey(), true, false);
                return last;
            }

            public void remove() {
                if (last == null) throw new IllegalStateException();
                ConcurrentSkipListMap.this.remove(last.getKey());
                last = null;
            }
        };
    }

    private ConcurrentNavigableMap<K, V> view(NavigableMap<K, V> part) {
        return new ConcurrentSkipListMap<K, V>(part, lock);
    }

    private static <T> T given(T o) { return Objects.requireNonNull(o); }
}
