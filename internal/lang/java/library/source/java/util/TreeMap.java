package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import playground.internal.AbstractNavigableMap;
import playground.internal.RedBlackTree;

public class TreeMap<K, V> extends AbstractNavigableMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    private final Comparator<? super K> comparator;
    private RedBlackTree<K, V> tree = new RedBlackTree<K, V>();
    private int size, modCount;

    public TreeMap() { comparator = null; }
    public TreeMap(Comparator<? super K> comparator) { this.comparator = comparator; }

    public TreeMap(Map<? extends K, ? extends V> map) {
        this();
        putAll(map);
    }

    public TreeMap(SortedMap<K, ? extends V> map) {
        this(map.comparator());
        appendAll(map);
    }

    public Comparator<? super K> comparator() { return comparator; }
    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public V put(K key, V value) { return store(key, value, true); }
    public V putIfAbsent(K key, V value) { return store(key, value, false); }
    public NavigableMap<K, V> descendingMap() { return new SubMap(null, null, true); }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return new SubMap(null, new Bound<K>(to, inclusive), false);
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return new SubMap(new Bound<K>(from, inclusive), null, false);
    }

    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        return new SubMap(new Bound<K>(from, withFrom), new Bound<K>(to, withTo), false);
    }

    public V get(Object key) {
        RedBlackTree.Entry<K, V> e = find(key);
        return e == null ? null : e.value;
    }

    public V remove(Object key) {
        RedBlackTree.Entry<K, V> e = delete(find(key));
        return e == null ? null : e.value;
    }

    public void clear() {
        tree.root = null;
        size = 0;
        modCount++;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = modCount;
        for (RedBlackTree.Entry<K, V> e = end(false); e != null; e = e.neighbour(true)) {
            action.accept(e.key, e.value);
            unchangedSince(expected);
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        RedBlackTree.Entry<K, V> e = find(key);
        if (e != null && e.value != null) return e.value;
        int expected = modCount;
        V value = function.apply(key);
        unchangedSince(expected);
        if (value != null) store(key, value, true);
        return value;
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        RedBlackTree.Entry<K, V> e = find(key);
        return e == null || e.value == null ? null : settle(e, key, modCount, function.apply(key, e.value));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        RedBlackTree.Entry<K, V> e = find(key);
        return settle(e, key, modCount, function.apply(key, e == null ? null : e.value));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null || function == null) throw new NullPointerException();
        RedBlackTree.Entry<K, V> e = find(key);
        return e == null || e.value == null
                ? settle(e, key, modCount, value) : settle(e, key, modCount, function.apply(e.value, value));
    }

    public Object clone() {
        TreeMap<K, V> twin = Clones.of(() -> super.clone());
        twin.tree = new RedBlackTree<K, V>();
        twin.size = 0;
        twin.appendAll(this);
        return twin;
    }

    protected Map.Entry<K, V> endEntry(boolean last) { return end(last); }
    protected Map.Entry<K, V> nearEntry(K key, boolean after, boolean inclusive) { return near(key, after, inclusive); }
    protected Map.Entry<K, V> pollEntry(boolean last) { return delete(end(last)); }
    protected Iterator<Map.Entry<K, V>> entryIterator() { return new Cursor(end(false), null, true); }

    private int compare(Object k1, Object k2) {
        return comparator == null ? ((Comparable<Object>) k1).compareTo(k2) : comparator.compare((K) k1, (K) k2);
    }

    private RedBlackTree.Entry<K, V> find(Object key) {
        if (key == null && comparator == null) throw new NullPointerException();
        RedBlackTree.Entry<K, V> e = tree.root;
        for (int order; e != null && (order = compare(key, e.key)) != 0; ) e = order < 0 ? e.left : e.right;
        return e;
    }

    private RedBlackTree.Entry<K, V> end(boolean last) { return size == 0 ? null : tree.root.outermost(last); }

    private RedBlackTree.Entry<K, V> near(K key, boolean after, boolean inclusive) {
        RedBlackTree.Entry<K, V> best = null;
        for (RedBlackTree.Entry<K, V> e = tree.root; e != null; ) {
            int order = compare(key, e.key);
            if (order == 0 && inclusive) return e;
            boolean beyond = after ? order < 0 : order > 0;
            if (beyond) best = e;
            e = beyond == after ? e.left : e.right;
        }
        return best;
    }

    private V store(K key, V value, boolean overwrite) {
        RedBlackTree.Entry<K, V> parent = null;
        int order = size == 0 ? compare(key, key) : 0;
        if (key == null && comparator == null) throw new NullPointerException();
        for (RedBlackTree.Entry<K, V> e = tree.root; e != null; e = order < 0 ? e.left : e.right) {
            order = compare(key, e.key);
            if (order == 0) return overwrite || e.value == null ? e.setValue(value) : e.value;
            parent = e;
        }
        tree.attach(parent, order > 0, new RedBlackTree.Entry<K, V>(key, value));
        size++;
        modCount++;
        return null;
    }

    private void appendAll(Map<K, ? extends V> sorted) {
        for (Map.Entry<K, V> e : ((Map<K, V>) sorted).entrySet()) {
            tree.attach(end(true), true, new RedBlackTree.Entry<K, V>(e.getKey(), e.getValue()));
            size++;
        }
    }

    private V settle(RedBlackTree.Entry<K, V> e, K key, int expected, V value) {
        unchangedSince(expected);
        if (value == null) delete(e);
        else if (e == null) store(key, value, true);
        else e.value = value;
        return value;
    }

    private RedBlackTree.Entry<K, V> delete(RedBlackTree.Entry<K, V> e) {
        if (e == null) return null;
        tree.detach(e);
        size--;
        modCount++;
        return e;
    }

    private void unchangedSince(int expected) { if (modCount != expected) throw new ConcurrentModificationException(); }

    private final class Cursor implements Iterator<Map.Entry<K, V>> {
        private final RedBlackTree.Entry<K, V> stop;
        private final boolean ascending;
        private RedBlackTree.Entry<K, V> next, last;
        private int expected = modCount;

        Cursor(RedBlackTree.Entry<K, V> first, RedBlackTree.Entry<K, V> stop, boolean ascending) {
            next = first;
            this.stop = stop;
            this.ascending = ascending;
        }

        public boolean hasNext() { return next != stop; }

        public Map.Entry<K, V> next() {
            if (next == stop) throw new NoSuchElementException();
            if (modCount != expected) throw new ConcurrentModificationException();
            last = next;
            next = next.neighbour(ascending);
            return last;
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            unchangedSince(expected);
            delete(last);
            last = null;
            expected = modCount;
        }
    }

    private static final class Bound<K> {
        final K key;
        final boolean inclusive;

        Bound(K key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    /**
     * The entries between two bounds, each of which may be null. Low and high are in the tree's order, not the view's.
     */
    private final class SubMap extends AbstractNavigableMap<K, V> {
        private final Bound<K> low, high;
        private final boolean descending;

        SubMap(Bound<K> low, Bound<K> high, boolean descending) {
            if (low != null && high != null) {
                if (compare(low.key, high.key) > 0) throw new IllegalArgumentException("fromKey > toKey");
            } else if (low != high) {
                K only = (low != null ? low : high).key;
                compare(only, only); // refuses a key that cannot be compared
            }
            this.low = low;
            this.high = high;
            this.descending = descending;
        }

        public Comparator<? super K> comparator() {
            return descending ? Collections.reverseOrder((Comparator<K>) comparator) : comparator;
        }

        public boolean containsKey(Object key) { return within(key) && TreeMap.this.containsKey(key); }
        public V get(Object key) { return within(key) ? TreeMap.this.get(key) : null; }
        public V remove(Object key) { return within(key) ? TreeMap.this.remove(key) : null; }
        public NavigableMap<K, V> descendingMap() { return new SubMap(low, high, !descending); }
        public NavigableMap<K, V> headMap(K to, boolean inclusive) { return part(null, bound(to, inclusive, "toKey")); }

        public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
            return part(bound(from, inclusive, "fromKey"), null);
        }

        public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
            return part(bound(from, withFrom, "fromKey"), bound(to, withTo, "toKey"));
        }

        public V put(K key, V value) {
            if (!within(key)) throw new IllegalArgumentException("key out of range");
            return TreeMap.this.put(key, value);
        }

        public int size() {
            if (low == null && high == null) return size;
            int count = 0;
            for (Iterator<?> it = entryIterator(); it.hasNext(); it.next()) count++;
            return count;
        }

        protected Map.Entry<K, V> endEntry(boolean last) { return extreme(last != descending); }
        protected Map.Entry<K, V> pollEntry(boolean last) { return delete(extreme(last != descending)); }

        protected Map.Entry<K, V> nearEntry(K key, boolean after, boolean inclusive) {
            boolean upwards = after != descending;
            return past(key, !upwards, false) ? extreme(!upwards) : unlessPast(near(key, upwards, inclusive), upwards);
        }

        protected Iterator<Map.Entry<K, V>> entryIterator() {
            RedBlackTree.Entry<K, V> last = extreme(!descending);
            return new Cursor(extreme(descending), last == null ? null : last.neighbour(!descending), !descending);
        }

        private RedBlackTree.Entry<K, V> extreme(boolean highest) {
            Bound<K> bound = highest ? high : low;
            return unlessPast(bound == null ? end(highest) : near(bound.key, !highest, bound.inclusive), !highest);
        }

        private RedBlackTree.Entry<K, V> unlessPast(RedBlackTree.Entry<K, V> e, boolean above) {
            return e == null || past(e.key, above, false) ? null : e;
        }

        private boolean within(Object key) { return !past(key, false, false) && !past(key, true, false); }

        private boolean past(Object key, boolean above, boolean mayTouch) {
            Bound<K> bound = above ? high : low;
            if (bound == null) return false;
            int order = compare(key, bound.key);
            return order == 0 ? !bound.inclusive && !mayTouch : order > 0 == above;
        }

        private Bound<K> bound(K key, boolean inclusive, String name) {
            if (past(key, false, !inclusive) || past(key, true, !inclusive)) {
                throw new IllegalArgumentException(name + " out of range");
            }
            return new Bound<K>(key, inclusive);
        }

        private NavigableMap<K, V> part(Bound<K> from, Bound<K> to) {
            Bound<K> lower = descending ? to : from, higher = descending ? from : to;
            return new SubMap(lower != null ? lower : low, higher != null ? higher : high, descending);
        }
    }
}
