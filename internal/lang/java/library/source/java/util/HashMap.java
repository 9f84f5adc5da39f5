package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import playground.internal.MapEntry;
import playground.internal.StrictSpliterator;

/**
 * The table grows, and its bins keep their entries, exactly as the JDK's do, because that decides the order of
 * iteration.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    static class Node<K, V> extends MapEntry<K, V> {
        final int hash;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }

    private static final int KEYS = 0, VALUES = 1, ENTRIES = 2;

    private Node<K, V>[] table;
    /** Null until some bin is crowded; then an index for each such bin. */
    private TreeBin<K, V>[] trees;
    private int size;
    /** The size past which the table doubles or, while there is no table, the length to begin with. */
    private int threshold;
    private final float loadFactor;
    int modCount;

    public HashMap() { loadFactor = 0.75f; }
    public HashMap(int capacity) { this(capacity, 0.75f); }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        threshold = powerOfTwo(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> map) {
        this();
        copyFrom(map, false);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean containsKey(Object key) { return find(spread(key), key) != null; }
    public V put(K key, V value) { return store(key, value, true, true); }
    public V putIfAbsent(K key, V value) { return store(key, value, false, true); }
    public void putAll(Map<? extends K, ? extends V> map) { copyFrom(map, true); }
    public Set<K> keySet() { return new KeySet(); }
    public Collection<V> values() { return new Values(); }
    public Set<Map.Entry<K, V>> entrySet() { return new EntrySet(); }

    public V get(Object key) {
        Node<K, V> node = find(spread(key), key);
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V otherwise) {
        Node<K, V> node = find(spread(key), key);
        return node == null ? otherwise : touch(node).value;
    }

    public V remove(Object key) {
        Node<K, V> node = find(spread(key), key);
        return unlink(node, true) ? node.value : null;
    }

    public boolean remove(Object key, Object value) { return unlink(findPair(key, value), true); }

    public V replace(K key, V value) {
        Node<K, V> node = find(spread(key), key);
        return node == null ? null : touch(node).setValue(value);
    }

    public boolean replace(K key, V expected, V value) {
        Node<K, V> node = findPair(key, expected);
        if (node != null) touch(node).value = value;
        return node != null;
    }

    public void clear() {
        modCount++;
        if (size > 0) table = new Node[table.length];
        trees = null;
        size = 0;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        int hash = prepare(key, function), expected = modCount;
        Node<K, V> node = find(hash, key);
        if (node != null && node.value != null) return touch(node).value;
        V value = function.apply(key);
        unchangedSince(expected);
        return value == null ? null : settle(node, hash, key, value);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        Node<K, V> node = find(spread(key), key);
        return node == null || node.value == null ? null : recompute(node, node.hash, key, function);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        int hash = prepare(key, function);
        return recompute(find(hash, key), hash, key, function);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null) throw new NullPointerException();
        int hash = prepare(key, function), expected = modCount;
        Node<K, V> node = find(hash, key);
        if (node != null && node.value != null) value = function.apply(node.value, value);
        unchangedSince(expected);
        return settle(node, hash, key, value);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        eachNode(node -> action.accept(node.key, node.value));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        eachNode(node -> node.value = function.apply(node.key, node.value));
    }

    public Object clone() {
        HashMap<K, V> twin = Clones.of(() -> super.clone());
        twin.forgetEntries();
        twin.copyFrom(this, false);
        return twin;
    }

    // LinkedHashMap overrides these.
    Node<K, V> newNode(int hash, K key, V value) { return new Node<K, V>(hash, key, value); }
    Node<K, V> touch(Node<K, V> node) { return node; }
    <T> Spliterator<T> source(Collection<T> view, int traits) { return new StrictSpliterator<T>(view, traits); }
    void nodeAdded() {}
    void nodeRemoved(Node<K, V> node) {}
    Node<K, V> firstNode() { return size == 0 ? null : firstFrom(0); }

    Node<K, V> nodeAfter(Node<K, V> node) {
        return node.next != null ? node.next : firstFrom((node.hash & table.length - 1) + 1);
    }

    void forgetEntries() {
        table = null;
        trees = null;
        size = threshold = 0;
    }

    private Node<K, V> firstFrom(int bin) {
        for (Node<K, V>[] bins = table; bin < bins.length; bin++) if (bins[bin] != null) return bins[bin];
        return null;
    }

    static int spread(Object key) {
        if (key == null) return 0;
        int hash = key.hashCode();
        return hash ^ hash >>> 16;
    }

    private static int powerOfTwo(int least) {
        int power = 1;
        while (power < least && power < 1 << 30) power <<= 1;
        return power;
    }

    final Node<K, V> find(int hash, Object key) {
        if (size == 0) return null;
        int bin = hash & table.length - 1;
        if (trees != null && trees[bin] != null) return trees[bin].find(hash, key);
        for (Node<K, V> node = table[bin]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) return node;
        }
        return null;
    }

    private Node<K, V> findPair(Object key, Object value) {
        Node<K, V> node = find(spread(key), key);
        return node != null && Objects.equals(value, node.value) ? node : null;
    }

    private V store(K key, V value, boolean overwrite, boolean mayEvict) {
        int hash = spread(key);
        Node<K, V> node = find(hash, key);
        if (node != null) {
            V old = touch(node).value;
            if (overwrite || old == null) node.value = value;
            return old;
        }
        if (table == null) grow();
        link(newNode(hash, key, value), false);
        if (size > threshold) grow();
        if (mayEvict) nodeAdded();
        return null;
    }

    private void copyFrom(Map<? extends K, ? extends V> map, boolean mayEvict) {
        int count = map.size();
        if (count == 0) return;
        if (table == null) threshold = Math.max(threshold, powerOfTwo((int) (count / loadFactor + 1)));
        else while (count > threshold) grow();
        for (Map.Entry<K, V> e : ((Map<K, V>) map).entrySet()) store(e.getKey(), e.getValue(), true, mayEvict);
    }

    /** Unlike put, the methods that take a function grow the table before they add, and add at the front of a bin. */
    private int prepare(K key, Object function) {
        if (function == null) throw new NullPointerException();
        int hash = spread(key);
        if (table == null || size > threshold) grow();
        return hash;
    }

    private V recompute(Node<K, V> node, int hash, K key, BiFunction<? super K, ? super V, ? extends V> function) {
        int expected = modCount;
        V value = function.apply(key, node == null ? null : node.value);
        unchangedSince(expected);
        return settle(node, hash, key, value);
    }

    private V settle(Node<K, V> node, int hash, K key, V value) {
        if (value == null) {
            unlink(node, true);
        } else if (node != null) {
            touch(node).value = value;
        } else {
            link(newNode(hash, key, value), true);
            nodeAdded();
        }
        return value;
    }

    private void link(Node<K, V> node, boolean atFront) {
        int bin = node.hash & table.length - 1;
        Node<K, V> last = table[bin];
        modCount++;
        size++;
        if (last == null) {
            table[bin] = node;
        } else if (trees != null && trees[bin] != null) {
            table[bin] = trees[bin].add(node);
        } else {
            int others = 1;
            for (; last.next != null; last = last.next) others++;
            if (atFront) {
                node.next = table[bin];
                table[bin] = node;
            } else {
                last.next = node;
            }
            if (others < (atFront ? 7 : 8)) return;
            if (table.length < 64) grow();
            else plant(bin);
        }
    }

    /** Takes out a node, if there is one. An iterator forbids reordering the rest of the bin. */
    private boolean unlink(Node<K, V> node, boolean mayReorder) {
        if (node == null) return false;
        int bin = node.hash & table.length - 1;
        if (trees != null && trees[bin] != null) {
            table[bin] = trees[bin].remove(node, mayReorder);
            if (trees[bin].isFelled()) trees[bin] = null;
        } else if (table[bin] == node) {
            table[bin] = node.next;
        } else {
            Node<K, V> before = table[bin];
            while (before.next != node) before = before.next;
            before.next = node.next;
        }
        modCount++;
        size--;
        nodeRemoved(node);
        return true;
    }

    private void plant(int bin) {
        if (trees == null) trees = new TreeBin[table.length];
        trees[bin] = new TreeBin<K, V>();
        table[bin] = trees[bin].addAll(table[bin]);
    }

    private void grow() {
        Node<K, V>[] old = table;
        TreeBin<K, V>[] oldTrees = trees;
        int half = old == null ? 0 : old.length, length = half > 0 ? 2 * half : threshold > 0 ? threshold : 16;
        threshold = half >= 16 && threshold > 0 ? 2 * threshold : (int) (length * loadFactor);
        Node<K, V>[] bins = table = new Node[length];
        if (oldTrees != null) trees = new TreeBin[length];
        for (int i = 0; i < half; i++) {
            Node<K, V> low = null, high = null;
            for (Node<K, V> node = old[i]; node != null; node = node.next) {
                if ((node.hash & half) == 0) low = low == null ? (bins[i] = node) : (low.next = node);
                else high = high == null ? (bins[i + half] = node) : (high.next = node);
            }
            if (low != null) low.next = null;
            if (high != null) high.next = null;
            if (oldTrees == null || oldTrees[i] == null) continue;
            replant(i, high == null ? oldTrees[i] : null);
            replant(i + half, low == null ? oldTrees[i] : null);
        }
    }

    /**
     * Half of a crowded bin keeps an index if it has more than six entries: the old one, if no entry went elsewhere.
     */
    private void replant(int bin, TreeBin<K, V> intact) {
        int count = 0;
        for (Node<K, V> node = table[bin]; node != null; node = node.next) count++;
        if (count > 6 && intact != null) trees[bin] = intact;
        else if (count > 6) plant(bin);
    }

    /** Notices a change only at the end, and stops early only if the change may have made the walk endless. */
    private void eachNode(Consumer<Node<K, V>> action) {
        int expected = modCount;
        Node<K, V>[] bins = table;
        for (Node<K, V> node = firstNode(); node != null && table == bins; node = nodeAfter(node)) action.accept(node);
        unchangedSince(expected);
    }

    private void unchangedSince(int expected) { if (modCount != expected) throw new ConcurrentModificationException(); }

    final Iterator<K> keyIterator() { return new HashIterator<K>(KEYS); }

    private final class HashIterator<T> implements Iterator<T> {
        private final int part;
        private Node<K, V> next = firstNode(), last;
        private int expected = modCount;

        HashIterator(int part) { this.part = part; }

        public boolean hasNext() { return next != null; }

        public T next() {
            if (modCount != expected) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            Node<K, V> node = last = next;
            next = nodeAfter(node);
            if (part == ENTRIES) return (T) node;
            return part == KEYS ? (T) node.key : (T) node.value;
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            unchangedSince(expected);
            unlink(last, false);
            last = null;
            expected = modCount;
        }
    }

    private final class KeySet extends AbstractSet<K> {
        public int size() { return size; }
        public void clear() { HashMap.this.clear(); }
        public Iterator<K> iterator() { return new HashIterator<K>(KEYS); }
        public boolean contains(Object o) { return containsKey(o); }
        public boolean remove(Object o) { return unlink(find(spread(o), o), true); }
        public void forEach(Consumer<? super K> action) { eachNode(node -> action.accept(node.key)); }
        public Spliterator<K> spliterator() { return source(this, Spliterator.DISTINCT); }
    }

    private final class Values extends AbstractCollection<V> {
        public int size() { return size; }
        public void clear() { HashMap.this.clear(); }
        public Iterator<V> iterator() { return new HashIterator<V>(VALUES); }
        public void forEach(Consumer<? super V> action) { eachNode(node -> action.accept(node.value)); }
        public Spliterator<V> spliterator() { return source(this, 0); }
    }

    private final class EntrySet extends AbstractSet<Map.Entry<K, V>> {
        public int size() { return size; }
        public void clear() { HashMap.this.clear(); }
        public Iterator<Map.Entry<K, V>> iterator() { return new HashIterator<Map.Entry<K, V>>(ENTRIES); }

        public boolean contains(Object o) {
            return o instanceof Map.Entry<?, ?> e && findPair(e.getKey(), e.getValue()) != null;
        }

        public boolean remove(Object o) {
            return o instanceof Map.Entry<?, ?> e && unlink(findPair(e.getKey(), e.getValue()), true);
        }

        public void forEach(Consumer<? super Map.Entry<K, V>> action) { eachNode(node -> action.accept(node)); }
        public Spliterator<Map.Entry<K, V>> spliterator() { return source(this, Spliterator.DISTINCT); }
    }
}
