package com.google.common.collect;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public class ImmutableMap<K, V> extends AbstractMap<K, V> implements Serializable {
    private final Map<K, V> entries = new LinkedHashMap<K, V>();

    private ImmutableMap(Object... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            Object key = pairs[i], value = pairs[i + 1];
            if (key == null) throw new NullPointerException("null key in entry: null=" + value);
            if (value == null) throw new NullPointerException("null value in entry: " + key + "=null");
            V old = entries.put((K) key, (V) value);
            if (old != null) {
                throw new IllegalArgumentException("Multiple entries with same key: " + key + "=" + value + " and "
                        + key + "=" + old);
            }
        }
    }

    public static <K, V> ImmutableMap<K, V> of() { return new ImmutableMap<K, V>(); }
    public static <K, V> ImmutableMap<K, V> of(K k1, V v1) { return new ImmutableMap<K, V>(k1, v1); }

    public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2) {
        return new ImmutableMap<K, V>(k1, v1, k2, v2);
    }

    public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
        return new ImmutableMap<K, V>(k1, v1, k2, v2, k3, v3);
    }

    public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return new ImmutableMap<K, V>(k1, v1, k2, v2, k3, v3, k4, v4);
    }

    public static <K, V> ImmutableMap<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return new ImmutableMap<K, V>(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
    }

    public static <K, V> ImmutableMap<K, V> copyOf(Map<? extends K, ? extends V> map) {
        return new Builder<K, V>().putAll(map).build();
    }

    public static <K, V> Builder<K, V> builder() { return new Builder<K, V>(); }

    public int size() { return entries.size(); }
    public V get(Object key) { return entries.get(key); }
    public boolean containsKey(Object key) { return entries.containsKey(key); }
    public ImmutableSet<K> keySet() { return ImmutableSet.<K>copyOf(entries.keySet()); }
    public ImmutableCollection<V> values() { return ImmutableList.<V>copyOf(entries.values()); }

    public ImmutableSet<Map.Entry<K, V>> entrySet() {
        return ImmutableSet.<Map.Entry<K, V>>copyOf(Collections.unmodifiableMap(entries).entrySet());
    }

    public V remove(Object key) { throw new UnsupportedOperationException(); }
    public V putIfAbsent(K key, V value) { throw new UnsupportedOperationException(); }

    public static class Builder<K, V> {
        private final List<Object> pairs = new ArrayList<Object>();

        public Builder() {}

        public ImmutableMap<K, V> build() { return new ImmutableMap<K, V>(pairs.toArray()); }
        public ImmutableMap<K, V> buildOrThrow() { return build(); }

        public Builder<K, V> put(K key, V value) {
            Collections.addAll(pairs, key, value);
            return this;
        }

        public Builder<K, V> putAll(Map<? extends K, ? extends V> map) {
            map.forEach((key, value) -> put(key, value));
            return this;
        }
    }
}
