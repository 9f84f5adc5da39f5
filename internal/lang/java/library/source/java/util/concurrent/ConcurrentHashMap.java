package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Deque;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import playground.internal.HashTree;
import playground.internal.MapEntry;

/**
 * The table grows and orders its bins as the JDK's does. No other thread runs during a call, except while a caller's
 * function does, so only then is a bin claimed.
 */
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private static final class Node<K, V> {
        final int hash;
        final K key;
        V value;
        Node<K, V> next;
        /** The index of a crowded bin, kept in its first node. In such a bin new nodes go to the front. */
        HashTree<K, Node<K, V>> tree;

        Node(int hash, K key, V value, Node<K, V> next) {
            this.hash = hash;
            this.key = key;
            this.value = value;
            this.next = next;
        }
    }

    /** Its owner holds its monitor, and other threads that would change the bin wait there. */
    private static final class Claim {
        final Thread owner = Thread.currentThread();
        int hash;
        boolean wasEmpty;
        Claim next;
    }

    private Node<K, V>[] table;
    private Claim claims;
    /** The size at which the table doubles or, while there is no table, the length to begin with. */
    private int threshold = 16;
    private int size;

    public ConcurrentHashMap() {}
    public ConcurrentHashMap(int capacity) { this(capacity, 0.75f, 1); }
    public ConcurrentHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, 1); }
    public ConcurrentHashMap(Map<? extends K, ? extends V> map) { putAll(map); }

    public ConcurrentHashMap(int capacity, float loadFactor, int threads) {
        if (capacity < 0 || !(loadFactor > 0) || threads <= 0) throw new IllegalArgumentException();
        threshold = powerOfTwo((int) (1.0 + Math.max(capacity, threads) / loadFactor));
    }

    public static <K> KeySetView<K, Boolean> newKeySet() { return new ConcurrentHashMap<K, Boolean>().keySet(true); }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        return new ConcurrentHashMap<K, Boolean>(capacity).keySet(true);
    }

    public int size() { return size; }
    public long mappingCount() { return size; }
    public boolean containsKey(Object key) { return find(spread(key), key) != null; }
    public boolean containsValue(Object value) { return super.containsValue(Objects.requireNonNull(value)); }
    public boolean contains(Object value) { return containsValue(value); }
    public V put(K key, V value) { return store(key, value, true); }
    public V putIfAbsent(K key, V value) { return store(key, value, false); }
    public V remove(Object key) { return exchange(key, null, null); }
    public boolean remove(Object key, Object value) { return value != null && exchange(key, value, null) != null; }
    public V replace(K key, V value) { return exchange(key, null, Objects.requireNonNull(value)); }

    public boolean replace(K key, V expected, V value) {
        return exchange(key, Objects.requireNonNull(expected), Objects.requireNonNull(value)) != null;
    }

    public KeySetView<K, V> keySet() { return new KeySetView<K, V>(this, null); }

    public KeySetView<K, V> keySet(V mappedValue) {
        return new KeySetView<K, V>(this, Objects.requireNonNull(mappedValue));
    }

    public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
    public Enumeration<V> elements() { return Collections.enumeration(values()); }

    public V get(Object key) {
        Node<K, V> node = find(spread(key), key);
        return node == null ? null : node.value;
    }

    public void putAll(Map<? extends K, ? extends V> map) {
        reserve(map.size());
        for (Map.Entry<K, V> e : ((Map<K, V>) map).entrySet()) store(e.getKey(), e.getValue(), true);
    }

    public void clear() { for (Iterator<?> it = new Cursor(); it.hasNext(); it.remove()) it.next(); }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {
            public int size() { return size; }
            public Iterator<Map.Entry<K, V>> iterator() { return new Cursor(); }
            public boolean add(Map.Entry<K, V> e) { return store(e.getKey(), e.getValue(), true) == null; }
        };
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Node<K, V> node = find(spread(key), key);
        return node != null ? node.value : update(key, (k, old) -> old != null ? old : function.apply(k));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return update(key, (k, old) -> old == null ? null : function.apply(k, old));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) { return update(key, function); }

    // The bulk operations may use several threads, but need not.
    public void forEach(long parallelism, BiConsumer<? super K, ? super V> action) { forEach(action); }
    public void forEachKey(long parallelism, Consumer<? super K> action) { keySet().forEach(action); }
    public void forEachValue(long parallelism, Consumer<? super V> action) { values().forEach(action); }
    public void forEachEntry(long parallelism, Consumer<? super Map.Entry<K, V>> action) { entrySet().forEach(action); }

    public K reduceKeys(long parallelism, BiFunction<? super K, ? super K, ? extends K> op) {
        return this.<K>reduce(1, (k, v) -> k, op);
    }

    public V reduceValues(long parallelism, BiFunction<? super V, ? super V, ? extends V> op) {
        return this.<V>reduce(1, (k, v) -> v, op);
    }

    public <U> U searchKeys(long parallelism, Function<? super K, ? extends U> function) {
        return this.<U>search(1, (k, v) -> function.apply(k));
    }

    public <U> U searchValues(long parallelism, Function<? super V, ? extends U> function) {
        return this.<U>search(1, (k, v) -> function.apply(v));
    }

    public <U> void forEach(long parallelism, BiFunction<? super K, ? super V, ? extends U> mapper,
            Consumer<? super U> action) {
        this.<U>mapped(mapper).forEach(action);
    }

    public <U> U search(long parallelism, BiFunction<? super K, ? super V, ? extends U> function) {
        return this.<U>mapped(function).findFirst().orElse(null);
    }

    public <U> U reduceKeys(long parallelism, Function<? super K, ? extends U> mapper,
            BiFunction<? super U, ? super U, ? extends U> op) {
        return this.<U>reduce(1, (k, v) -> mapper.apply(k), op);
    }

    public <U> U reduceValues(long parallelism, Function<? super V, ? extends U> mapper,
            BiFunction<? super U, ? super U, ? extends U> op) {
        return this.<U>reduce(1, (k, v) -> mapper.apply(v), op);
    }

    public <U> U reduce(long parallelism, BiFunction<? super K, ? super V, ? extends U> mapper,
            BiFunction<? super U, ? super U, ? extends U> op) {
        return this.<U>mapped(mapper).reduce(null, (a, b) -> a == null ? b : op.apply(a, b));
    }

    private <U> Stream<U> mapped(BiFunction<? super K, ? super V, ? extends U> mapper) {
        return entrySet().stream().<U>map(e -> mapper.apply(e.getKey(), e.getValue())).filter(u -> u != null);
    }

    private static int spread(Object key) {
        int hash = key.hashCode();
        return hash ^ hash >>> 16;
    }

    private static int powerOfTwo(int least) {
        int power = 1;
        while (power < least && power < 1 << 30) power <<= 1;
        return power;
    }

    private Node<K, V> find(int hash, Object key) {
        Node<K, V> node = table == null ? null : table[hash & table.length - 1];
        if (node != null && node.tree != null) return node.tree.find(hash, key);
        while (node != null && !(node.hash == hash && (node.key == key || key.equals(node.key)))) node = node.next;
        return node;
    }

    /** Waits until no other thread has claimed the key's bin, and finds the key. */
    private Node<K, V> findToChange(int hash, Object key) {
        for (Claim claim = claims; claim != null; ) {
            boolean sameBin = ((claim.hash ^ hash) & table.length - 1) == 0;
            if (sameBin && claim.owner != Thread.currentThread()) {
                synchronized (claim) { claim = claims; }
            } else if (sameBin && claim.wasEmpty) {
                throw new IllegalStateException("Recursive update");
            } else {
                claim = claim.next;
            }
        }
        return find(hash, key);
    }

    private V store(K key, V value, boolean overwrite) {
        if (key == null || value == null) throw new NullPointerException();
        int hash = spread(key);
        Node<K, V> node = findToChange(hash, key);
        V old = node == null ? null : node.value;
        if (node == null) link(hash, key, value);
        else if (overwrite) node.value = value;
        if (node != null) reached(node);
        return old;
    }

    /** Replaces or, given null, removes a value that is there and is the one expected, if any is. */
    private V exchange(Object key, Object expected, V value) {
        Node<K, V> node = findToChange(spread(key), key);
        if (node == null || expected != null && !expected.equals(node.value)) return null;
        V old = node.value;
        if (value == null) unlink(node);
        else node.value = value;
        return old;
    }

    private V update(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        if (key == null) throw new NullPointerException();
        Claim claim = new Claim();
        int hash = claim.hash = spread(key);
        synchronized (claim) {
            if (table == null) allocate(threshold);
            Node<K, V> node = findToChange(hash, key);
            claim.wasEmpty = table[hash & table.length - 1] == null;
            claim.next = claims;
            claims = claim;
            V value;
            try {
                value = function.apply(key, node == null ? null : node.value);
            } finally {
                release(claim);
            }
            node = find(hash, key);
            if (node == null && value != null) link(hash, key, value);
            else if (value != null) node.value = value;
            else if (node != null) unlink(node);
            if (node != null && value != null) reached(node);
            return value;
        }
    }

    private void release(Claim claim) {
        Claim before = claims;
        while (before != claim && before.next != claim) before = before.next;
        if (before == claim) claims = claim.next;
        else before.next = claim.next;
    }

    private void link(int hash, K key, V value) {
        if (table == null) allocate(threshold);
        int bin = hash & table.length - 1;
        Node<K, V> node = new Node<K, V>(hash, key, value, null), last = table[bin];
        if (last == null || last.tree != null) {
            node.next = last;
            if (last != null) (node.tree = last.tree).place(new HashTree.Leaf<K, Node<K, V>>(hash, key, node));
            table[bin] = node;
        } else {
            while (last.next != null) last = last.next;
            last.next = node;
            reached(last);
        }
        for (size++; size >= threshold; ) grow();
    }

    /** A change that had to go as far as the eighth node of a chain makes the table grow, or the chain a tree. */
    private void reached(Node<K, V> node) {
        Node<K, V> first = table[node.hash & table.length - 1];
        if (first == node || first.tree != null || length(first) - length(node) < 7) return;
        if (table.length < 64) reserve(2 * table.length);
        else plant(first);
    }

    /** The node keeps its successor, for an iterator that stands on it. */
    private void unlink(Node<K, V> node) {
        int bin = node.hash & table.length - 1;
        Node<K, V> before = table[bin];
        HashTree<K, Node<K, V>> tree = before.tree == null || before.tree.isSmall() ? null : before.tree;
        if (tree != null) tree.detach(tree.leafOf(node.hash, node.key, node));
        while (before != node && before.next != node) before = before.next;
        if (before == node) table[bin] = node.next;
        else before.next = node.next;
        if (table[bin] != null) table[bin].tree = tree;
        size--;
    }

    private int length(Node<K, V> chain) {
        int count = 0;
        for (; chain != null; chain = chain.next) count++;
        return count;
    }

    private void allocate(int length) {
        table = new Node[length];
        threshold = length - length / 4;
    }

    private void reserve(int count) {
        int wanted = powerOfTwo(count + count / 2 + 1);
        if (table == null) allocate(Math.max(wanted, threshold));
        while (threshold < wanted) grow();
    }

    /** Leaves the old chains whole for iterators, by copying all of each but the tail that goes one way. */
    private void grow() {
        Node<K, V>[] old = table;
        int half = old.length;
        allocate(2 * half);
        for (int i = 0; i < half; i++) {
            if (old[i] == null) continue;
            if (old[i].tree != null) {
                splitInOrder(old[i], i, half);
                continue;
            }
            Node<K, V> tail = old[i];
            for (Node<K, V> node = tail.next; node != null; node = node.next) if ((
                    (node.hash ^ tail.hash) & half) != 0) tail = node;
            table[i + (tail.hash & half)] = tail;
            tail.tree = null;
            for (Node<K, V> node = old[i]; node != tail; node = node.next) pushCopy(node);
        }
    }

    private void splitInOrder(Node<K, V> chain, int low, int half) {
        Deque<Node<K, V>> reversed = new LinkedList<Node<K, V>>();
        for (Node<K, V> node = chain; node != null; node = node.next) reversed.push(node);
        for (Node<K, V> node : reversed) pushCopy(node);
        for (int bin = low; bin < table.length; bin += half) {
            int count = length(table[bin]);
            if (count > 6 && count == reversed.size()) table[bin] = chain;
            else if (count > 6) plant(table[bin]);
        }
    }

    private void plant(Node<K, V> first) {
        first.tree = new HashTree<K, Node<K, V>>();
        for (Node<K, V> node = first; node != null; node = node.next) first.tree.place(
                new HashTree.Leaf<K, Node<K, V>>(node.hash, node.key, node));
    }

    private void pushCopy(Node<K, V> node) {
        int bin = node.hash & table.length - 1;
        table[bin] = new Node<K, V>(node.hash, node.key, node.value, table[bin]);
    }

    /** Walks the bins of the table as it was, and where that has since grown, the bins that each has become. */
    private final class Cursor implements Iterator<Map.Entry<K, V>> {
        private final int length = table == null ? 0 : table.length;
        /** The bin being walked, and the length that the table had when the walk came to it. */
        private int bin = -1, span = length;
        private Node<K, V> next, last;

        Cursor() { advance(); }

        private void advance() {
            if (next != null) next = next.next;
            while (next == null) {
                for (; span > length && (bin & span / 2) != 0; bin -= span) span /= 2;
                bin += span > length ? span / 2 : 1;
                if (span == length && bin >= length) return;
                span = table.length;
                next = table[bin];
            }
        }

        public boolean hasNext() { return next != null; }

        public Map.Entry<K, V> next() {
            if (next == null) throw new NoSuchElementException();
            last = next;
            advance();
            return new MapEntry<K, V>(last.key, last.value) {
                public V setValue(V changed) {
                    put(key, changed);
                    return super.setValue(changed);
                }
            };
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            exchange(last.key, null, null);
            last = null;
        }
    }

    public static class KeySetView<K, V> extends AbstractSet<K> implements Set<K>, Serializable {
        private final ConcurrentHashMap<K, V> map;
        private final V mappedValue;

        KeySetView(ConcurrentHashMap<K, V> map, V mappedValue) {
            this.map = map;
            this.mappedValue = mappedValue;
        }

        public ConcurrentHashMap<K, V> getMap() { return map; }
        public V getMappedValue() { return mappedValue; }
        public int size() { return map.size; }
        public boolean contains(Object o) { return map.containsKey(o); }
        public boolean remove(Object o) { return map.remove(o) != null; }
        public Iterator<K> iterator() { return map.keyIterator(); }

        public Spliterator<K> spliterator() {
            return Spliterators.spliterator(this, Spliterator.DISTINCT | Spliterator.CONCURRENT);
        }

        public boolean add(K key) {
            if (mappedValue == null) throw new UnsupportedOperationException();
            return map.store(key, mappedValue, false) == null;
        }
    }

    private Iterator<K> keyIterator() { return super.keySet().iterator(); }
}
