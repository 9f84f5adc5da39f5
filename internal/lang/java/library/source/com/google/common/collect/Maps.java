package com.google.common.collect;

import java.util.AbstractMap;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

public final class Maps {
    private Maps() {}

    public static <K, V> HashMap<K, V> newHashMap() { return new HashMap<K, V>(); }
    public static <K, V> HashMap<K, V> newHashMap(Map<? extends K, ? extends V> map) { return new HashMap<K, V>(map); }

    public static <K, V> HashMap<K, V> newHashMapWithExpectedSize(int size) {
        return new HashMap<K, V>(capacity(size));
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap() { return new LinkedHashMap<K, V>(); }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(Map<? extends K, ? extends V> map) {
        return new LinkedHashMap<K, V>(map);
    }

    public static <K, V> ConcurrentMap<K, V> newConcurrentMap() { return new ConcurrentHashMap<K, V>(); }
    public static <K extends Comparable, V> TreeMap<K, V> newTreeMap() { return new TreeMap<K, V>(); }
    public static <C, K extends C, V> TreeMap<K, V> newTreeMap(Comparator<C> order) { return new TreeMap<K, V>(order); }
    public static <K extends Enum<K>, V> EnumMap<K, V> newEnumMap(Class<K> type) { return new EnumMap<K, V>(type); }
    public static <K, V> IdentityHashMap<K, V> newIdentityHashMap() { return new IdentityHashMap<K, V>(); }

    public static <K, V> Map.Entry<K, V> immutableEntry(K key, V value) {
        return new AbstractMap.SimpleImmutableEntry<K, V>(key, value);
    }

    static int capacity(int expected) {
        if (expected < 0) throw new IllegalArgumentException("expectedSize cannot be negative but was: " + expected);
        return (int) (expected / 0.75f + 1);
    }
}
