package playground.internal;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.TreeMap;

/** A navigable map, given the few operations from which the rest follow. */
public abstract class AbstractNavigableMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    /** The live entry at one end, or null. */
    protected abstract Map.Entry<K, V> endEntry(boolean last);

    /** The nearest live entry on one side of a key, or null. */
    protected abstract Map.Entry<K, V> nearEntry(K key, boolean after, boolean inclusive);

    protected abstract Map.Entry<K, V> pollEntry(boolean last);
    protected abstract Iterator<Map.Entry<K, V>> entryIterator();

    public Map.Entry<K, V> firstEntry() { return snapshot(endEntry(false)); }
    public Map.Entry<K, V> lastEntry() { return snapshot(endEntry(true)); }
    public Map.Entry<K, V> pollFirstEntry() { return snapshot(pollEntry(false)); }
    public Map.Entry<K, V> pollLastEntry() { return snapshot(pollEntry(true)); }
    public Map.Entry<K, V> lowerEntry(K key) { return snapshot(nearEntry(key, false, false)); }
    public Map.Entry<K, V> floorEntry(K key) { return snapshot(nearEntry(key, false, true)); }
    public Map.Entry<K, V> ceilingEntry(K key) { return snapshot(nearEntry(key, true, true)); }
    public Map.Entry<K, V> higherEntry(K key) { return snapshot(nearEntry(key, true, false)); }
    public K lowerKey(K key) { return keyOf(nearEntry(key, false, false)); }
    public K floorKey(K key) { return keyOf(nearEntry(key, false, true)); }
    public K ceilingKey(K key) { return keyOf(nearEntry(key, true, true)); }
    public K higherKey(K key) { return keyOf(nearEntry(key, true, false)); }
    public K firstKey() { return endKey(false); }
    public K lastKey() { return endKey(true); }
    public boolean isEmpty() { return endEntry(false) == null; }
    public Set<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> navigableKeySet() { return new KeySet<K>(this); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
    public Set<Map.Entry<K, V>> entrySet() { return new EntrySet(); }
    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }

    private K endKey(boolean last) {
        Map.Entry<K, V> e = endEntry(last);
        if (e == null) throw new NoSuchElementException();
        return e.getKey();
    }

    private Map.Entry<K, V> snapshot(Map.Entry<K, V> e) {
        return e == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(e);
    }

    private K keyOf(Map.Entry<K, V> e) { return e == null ? null : e.getKey(); }

    private final class EntrySet extends AbstractSet<Map.Entry<K, V>> {
        public Iterator<Map.Entry<K, V>> iterator() { return entryIterator(); }
        public int size() { return AbstractNavigableMap.this.size(); }

        public boolean remove(Object o) {
            return o instanceof Map.Entry<?, ?> e && AbstractNavigableMap.this.remove(e.getKey(), e.getValue());
        }

        public Spliterator<Map.Entry<K, V>> spliterator() {
            int traits = Spliterator.DISTINCT | Spliterator.ORDERED;
            return AbstractNavigableMap.this instanceof TreeMap
                    ? new StrictSpliterator<Map.Entry<K, V>>(this, traits) : super.spliterator();
        }

        public boolean contains(Object o) {
            return o instanceof Map.Entry<?, ?> e && containsKey(e.getKey())
                    && Objects.equals(get(e.getKey()), e.getValue());
        }
    }

    private static final class KeySet<K> extends NavigableKeys<K> {
        KeySet(NavigableMap<K, ?> map) { super(map); }

        public boolean add(K key) { throw new UnsupportedOperationException(); }
        protected NavigableSet<K> keysOf(NavigableMap<K, Object> part) { return new KeySet<K>(part); }
    }
}
