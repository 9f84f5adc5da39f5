package java.util;

import java.io.Serializable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A monitor around a map, which Properties chooses differently because it iterates differently. */
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    private Map<K, V> entries;

    public Hashtable() { this(11); }
    public Hashtable(int capacity) { this(capacity, 0.75f); }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        entries = new Buckets<K, V>(Math.max(capacity, 1), loadFactor);
    }

    public Hashtable(Map<? extends K, ? extends V> map) {
        this(Math.max(11, 2 * map.size()));
        putAll(map);
    }

    Hashtable(ConcurrentHashMap<K, V> entries, boolean forProperties) { this.entries = entries; }

    public synchronized int size() { return entries.size(); }
    public synchronized boolean isEmpty() { return entries.isEmpty(); }
    public synchronized boolean contains(Object value) { return entries.containsValue(Objects.requireNonNull(value)); }
    public boolean containsValue(Object value) { return contains(value); }
    public synchronized boolean containsKey(Object key) { return entries.containsKey(key); }
    public synchronized V get(Object key) { return entries.get(key); }
    public synchronized V put(K key, V value) { return entries.put(key, value); }
    public synchronized V remove(Object key) { return entries.remove(key); }
    public synchronized void putAll(Map<? extends K, ? extends V> map) { entries.putAll(map); }
    public synchronized void clear() { entries.clear(); }
    public synchronized V getOrDefault(Object key, V otherwise) { return entries.getOrDefault(key, otherwise); }
    public synchronized V putIfAbsent(K key, V value) { return entries.putIfAbsent(key, value); }
    public synchronized boolean remove(Object key, Object value) { return entries.remove(key, value); }
    public synchronized V replace(K key, V value) { return entries.replace(key, value); }
    public synchronized boolean replace(K key, V expected, V value) { return entries.replace(key, expected, value); }
    public synchronized void forEach(BiConsumer<? super K, ? super V> action) { entries.forEach(action); }
    public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> f) { entries.replaceAll(f); }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
        return entries.computeIfAbsent(key, f);
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> f) {
        return entries.computeIfPresent(key, f);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) {
        return entries.compute(key, f);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> f) {
        return entries.merge(key, value, f);
    }

    public Set<K> keySet() { return new SynchronizedViews.SynchronizedSet<K>(entries.keySet(), this); }
    public Collection<V> values() { return new SynchronizedViews.SynchronizedCollection<V>(entries.values(), this); }

    public Set<Map.Entry<K, V>> entrySet() {
        return new SynchronizedViews.SynchronizedSet<Map.Entry<K, V>>(entries.entrySet(), this);
    }

    public synchronized Enumeration<K> keys() {
        return Collections.enumerate(new AbstractMap.Projection<K>(unchecked(), true));
    }

    public synchronized Enumeration<V> elements() {
        return Collections.enumerate(new AbstractMap.Projection<V>(unchecked(), false));
    }

    public synchronized boolean equals(Object o) { return AbstractMap.equalMaps(this, o); }
    public synchronized int hashCode() { return entries.hashCode(); }
    public synchronized String toString() { return AbstractMap.describe(this); }

    public synchronized Object clone() {
        Hashtable<K, V> twin = Clones.of(() -> super.clone());
        twin.entries = entries instanceof Buckets<K, V> buckets ? buckets.copy() : new ConcurrentHashMap<K, V>(entries);
        return twin;
    }

    private Iterator<?> unchecked() {
        return entries instanceof Buckets<K, V> buckets ? buckets.walk(false) : entries.entrySet().iterator();
    }

    /** A new entry goes to the front of its bucket, and iteration begins at the last bucket. */
    private static final class Buckets<K, V> extends AbstractMap<K, V> {
        private final float loadFactor;
        private HashMap.Node<K, V>[] table;
        private int size, modCount;

        Buckets(int length, float loadFactor) {
            table = new HashMap.Node[length];
            this.loadFactor = loadFactor;
        }

        public int size() { return size; }
        public boolean containsKey(Object key) { return find(key) != null; }

        public V get(Object key) {
            HashMap.Node<K, V> node = find(key);
            return node == null ? null : node.value;
        }

        public V put(K key, V value) {
            Objects.requireNonNull(value);
            HashMap.Node<K, V> node = find(key);
            if (node != null) return node.setValue(value);
            if (size >= (int) (table.length * loadFactor)) grow();
            push(new HashMap.Node<K, V>(key.hashCode(), key, value));
            size++;
            modCount++;
            return null;
        }

        public V remove(Object key) {
            HashMap.Node<K, V> node = find(key);
            if (node == null) return null;
            HashMap.Node<K, V> before = table[bucket(node.hash)];
            if (before == node) {
                table[bucket(node.hash)] = node.next;
            } else {
                while (before.next != node) before = before.next;
                before.next = node.next;
            }
            size--;
            modCount++;
            return node.value;
        }

        public Set<Map.Entry<K, V>> entrySet() {
            return new AbstractSet<Map.Entry<K, V>>() {
                public int size() { return size; }
                public Iterator<Map.Entry<K, V>> iterator() { return walk(true); }
            };
        }

        public void forEach(BiConsumer<? super K, ? super V> action) {
            eachNode(node -> action.accept(node.key, node.value));
        }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> f) {
            eachNode(node -> node.value = Objects.<V>requireNonNull(f.apply(node.key, node.value)));
        }

        /** Unlike the iterators, this begins at the first bucket. */
        private void eachNode(Consumer<HashMap.Node<K, V>> action) {
            int expected = modCount;
            for (HashMap.Node<K, V> node : table) {
                for (; node != null; node = node.next) {
                    action.accept(node);
                    if (modCount != expected) throw new ConcurrentModificationException();
                }
            }
        }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
            return super.computeIfAbsent(key, k -> undisturbed(() -> f.apply(k)));
        }

        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> f) {
            return super.computeIfPresent(key, (k, old) -> undisturbed(() -> f.apply(k, old)));
        }

        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) {
            return super.compute(key, (k, old) -> undisturbed(() -> f.apply(k, old)));
        }

        public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> f) {
            return super.merge(key, value, (old, given) -> undisturbed(() -> f.apply(old, given)));
        }

        private V undisturbed(Supplier<V> callback) {
            int expected = modCount;
            V value = callback.get();
            if (modCount != expected) throw new ConcurrentModificationException();
            return value;
        }

        Buckets<K, V> copy() {
            Buckets<K, V> twin = new Buckets<K, V>(table.length, loadFactor);
            Object[] nodes = entrySet().toArray();
            for (int i = nodes.length - 1; i >= 0; i--) {
                HashMap.Node<K, V> node = (HashMap.Node<K, V>) nodes[i];
                twin.push(new HashMap.Node<K, V>(node.hash, node.key, node.value));
            }
            twin.size = size;
            return twin;
        }

        Iterator<Map.Entry<K, V>> walk(boolean failFast) {
            HashMap.Node<K, V>[] walked = table;
            return new Iterator<Map.Entry<K, V>>() {
                private HashMap.Node<K, V> next, last;
                private int bucket = walked.length, expected = modCount;

                public boolean hasNext() {
                    while (next == null && bucket > 0) next = walked[--bucket];
                    return next != null;
                }

                public Map.Entry<K, V> next() {
                    if (failFast && modCount != expected) throw new ConcurrentModificationException();
                    if (!hasNext()) throw new NoSuchElementException("Hashtable Enumerator");
                    last = next;
                    next = next.next;
                    return last;
                }

                public void remove() {
                    if (last == null) throw new IllegalStateException("Hashtable Enumerator");
                    if (modCount != expected) throw new ConcurrentModificationException();
                    Buckets.this.remove(last.key);
                    last = null;
                    expected = modCount;
                }
            };
        }

        private int bucket(int hash) { return (hash & 0x7fffffff) % table.length; }

        private HashMap.Node<K, V> find(Object key) {
            int hash = key.hashCode();
            HashMap.Node<K, V> node = table[bucket(hash)];
            while (node != null && !(node.hash == hash && node.key.equals(key))) node = node.next;
            return node;
        }

        private void push(HashMap.Node<K, V> node) {
            node.next = table[bucket(node.hash)];
            table[bucket(node.hash)] = node;
        }

        private void grow() {
            Iterator<Map.Entry<K, V>> old = walk(false);
            table = new HashMap.Node[2 * table.length + 1];
            while (old.hasNext()) push((HashMap.Node<K, V>) old.next());
        }
    }
}
