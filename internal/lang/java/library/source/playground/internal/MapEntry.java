package playground.internal;

import java.util.Map;
import java.util.Objects;

/** What every entry of a map has in common. */
public abstract class MapEntry<K, V> implements Map.Entry<K, V> {
    public final K key;
    public V value;

    protected MapEntry(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() { return key; }
    public V getValue() { return value; }
    public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
    public String toString() { return key + "=" + value; }

    public V setValue(V value) {
        V old = this.value;
        this.value = value;
        return old;
    }

    public boolean equals(Object o) {
        return o instanceof Map.Entry<?, ?> other && Objects.equals(key, other.getKey())
                && Objects.equals(value, other.getValue());
    }
}
