package java.util.concurrent;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;

public interface ConcurrentMap<K, V> extends Map<K, V> {
    V putIfAbsent(K key, V value);
    boolean remove(Object key, Object value);
    boolean replace(K key, V expected, V value);
    V replace(K key, V value);

    default V getOrDefault(Object key, V otherwise) {
        V value = get(key);
        return value != null ? value : otherwise;
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        for (K key : keySet()) computeIfPresent(key, (k, old) -> Objects.<V>requireNonNull(function.apply(k, old)));
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        V value = get(key);
        if (value != null || (value = function.apply(key)) == null) return value;
        V rival = putIfAbsent(key, value);
        return rival != null ? rival : value;
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return compute(key, (k, old) -> old == null ? null : function.apply(k, old));
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null || function == null) throw new NullPointerException();
        return compute(key, (k, old) -> old == null ? value : function.apply(old, value));
    }

    /** Calls the function again if another thread has changed the value meanwhile. */
    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        while (true) {
            V old = get(key), value = function.apply(key, old);
            if (old == null ? value == null || putIfAbsent(key, value) == null : value == null
                    ? remove(key, old) : replace(key, old, value)) {
                return value;
            }
        }
    }
}
