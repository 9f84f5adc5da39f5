package java.util;

import java.io.Serializable;

/** On a JVM the order depends on identity hashes, so no program may rely on it; here it is the order of insertion. */
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private record Identity(Object key) {
        public boolean equals(Object o) { return ((Identity) o).key == key; }
        public int hashCode() { return System.identityHashCode(key); }
    }

    private final Map<Identity, Map.Entry<K, V>> entries = new LinkedHashMap<Identity, Map.Entry<K, V>>();

    public IdentityHashMap() {}

    public IdentityHashMap(int expected) {
        if (expected < 0) throw new IllegalArgumentException("expectedMaxSize is negative: " + expected);
    }

    public IdentityHashMap(Map<? extends K, ? extends V> map) { putAll(map); }

    public int size() { return entries.size(); }
    public boolean containsKey(Object key) { return entries.containsKey(new Identity(key)); }
    public V get(Object key) { return valueOf(entries.get(new Identity(key))); }

    public V put(K key, V value) {
        return valueOf(entries.put(new Identity(key), new AbstractMap.SimpleEntry<K, V>(key, value)));
    }

    public V remove(Object key) { return valueOf(entries.remove(new Identity(key))); }
    public Object clone() { return new IdentityHashMap<K, V>(this); }

    public boolean containsValue(Object value) {
        for (V candidate : values()) if (candidate == value) return true;
        return false;
    }

    public Set<K> keySet() {
        Set<K> keys = super.keySet();
        return new AbstractSet<K>() {
            public int size() { return entries.size(); }
            public Iterator<K> iterator() { return keys.iterator(); }
            public boolean contains(Object o) { return containsKey(o); }
            public boolean remove(Object o) { return entries.remove(new Identity(o)) != null; }
        };
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {
            public int size() { return entries.size(); }
            public Iterator<Map.Entry<K, V>> iterator() { return entries.values().iterator(); }
        };
    }

    private V valueOf(Map.Entry<K, V> e) { return e == null ? null : e.getValue(); }
}
