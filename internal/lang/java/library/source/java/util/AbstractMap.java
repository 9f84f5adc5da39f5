package java.util;

import java.io.Serializable;
import playground.internal.MapEntry;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();
    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }
    public boolean containsKey(Object key) { return skipPast(entrySet().iterator(), key) != null; }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public void clear() { entrySet().clear(); }
    public Set<K> keySet() { return new KeySet(); }
    public Collection<V> values() { return new Values(); }
    protected Object clone() throws CloneNotSupportedException { return super.clone(); }

    public boolean containsValue(Object value) {
        for (Map.Entry<K, V> e : entrySet()) if (Objects.equals(value, e.getValue())) return true;
        return false;
    }

    public V get(Object key) {
        Map.Entry<K, V> found = skipPast(entrySet().iterator(), key);
        return found == null ? null : found.getValue();
    }

    public V remove(Object key) {
        Iterator<Map.Entry<K, V>> it = entrySet().iterator();
        Map.Entry<K, V> found = skipPast(it, key);
        if (found == null) return null;
        V old = found.getValue();
        it.remove();
        return old;
    }

    private Map.Entry<K, V> skipPast(Iterator<Map.Entry<K, V>> it, Object key) {
        while (it.hasNext()) {
            Map.Entry<K, V> e = it.next();
            if (Objects.equals(key, e.getKey())) return e;
        }
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> map) {
        for (Map.Entry<K, V> e : ((Map<K, V>) map).entrySet()) put(e.getKey(), e.getValue());
    }

    public boolean equals(Object o) { return equalMaps(this, o); }
    public String toString() { return describe(this); }

    public int hashCode() {
        int sum = 0;
        for (Map.Entry<K, V> e : entrySet()) sum += e.hashCode();
        return sum;
    }

    static <K, V> boolean equalMaps(Map<K, V> map, Object o) {
        if (o == map) return true;
        if (!(o instanceof Map<?, ?> other) || other.size() != map.size()) return false;
        try {
            for (Map.Entry<K, V> e : map.entrySet()) if (!holds(other, e)) return false;
            return true;
        } catch (ClassCastException | NullPointerException foreign) {
            return false;
        }
    }

    static boolean holds(Map<?, ?> map, Object o) {
        if (!(o instanceof Map.Entry<?, ?> e)) return false;
        Object found = map.get(e.getKey());
        return Objects.equals(e.getValue(), found) && (found != null || map.containsKey(e.getKey()));
    }

    static <K, V> String describe(Map<K, V> map) {
        StringBuilder text = new StringBuilder("{");
        String separator = "";
        for (Map.Entry<K, V> e : map.entrySet()) {
            Object key = e.getKey(), value = e.getValue();
            text.append(separator).append(key == map ? "(this Map)" : key).append("=")
                    .append(value == map ? "(this Map)" : value);
            separator = ", ";
        }
        return text.append("}").toString();
    }

    private class KeySet extends AbstractSet<K> {
        public Iterator<K> iterator() { return new Projection<K>(entrySet().iterator(), true); }
        public int size() { return AbstractMap.this.size(); }
        public void clear() { AbstractMap.this.clear(); }
        public boolean contains(Object o) { return containsKey(o); }
    }

    private class Values extends AbstractCollection<V> {
        public Iterator<V> iterator() { return new Projection<V>(entrySet().iterator(), false); }
        public int size() { return AbstractMap.this.size(); }
        public void clear() { AbstractMap.this.clear(); }
        public boolean contains(Object o) { return containsValue(o); }
    }

    /** The keys or the values of some entries. */
    static final class Projection<T> implements Iterator<T> {
        private final Iterator<?> entries;
        private final boolean keys;

        Projection(Iterator<?> entries, boolean keys) {
            this.entries = entries;
            this.keys = keys;
        }

        public boolean hasNext() { return entries.hasNext(); }
        public void remove() { entries.remove(); }

        public T next() {
            Map.Entry<T, T> e = (Map.Entry<T, T>) entries.next();
            return keys ? e.getKey() : e.getValue();
        }
    }

    public static class SimpleEntry<K, V> extends MapEntry<K, V> implements Serializable {
        public SimpleEntry(K key, V value) { super(key, value); }
        public SimpleEntry(Map.Entry<? extends K, ? extends V> e) { super(e.getKey(), e.getValue()); }
    }

    public static class SimpleImmutableEntry<K, V> extends MapEntry<K, V> implements Serializable {
        public SimpleImmutableEntry(K key, V value) { super(key, value); }
        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> e) { super(e.getKey(), e.getValue()); }
        public V setValue(V value) { throw new UnsupportedOperationException(); }
    }
}
