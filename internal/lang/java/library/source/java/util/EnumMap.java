package java.util;

import java.io.Serializable;
import playground.internal.MapEntry;

/** Its iterators never fail, whatever changes meanwhile. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    private final Class<K> type;
    private MapEntry<K, V>[] slots;
    private int size;

    public EnumMap(Class<K> type) {
        this.type = type;
        slots = new MapEntry[type.getEnumConstants().length];
    }

    public EnumMap(EnumMap<K, ? extends V> map) { this((Map<K, ? extends V>) map); }

    public EnumMap(Map<K, ? extends V> map) {
        this(EnumMap.<K>keyType(map));
        putAll(map);
    }

    private static <K extends Enum<K>> Class<K> keyType(Map<K, ?> map) {
        if (map instanceof EnumMap) return ((EnumMap<K, ?>) map).type;
        if (map.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        return map.keySet().iterator().next().getDeclaringClass();
    }

    public int size() { return size; }
    public boolean containsKey(Object key) { return type.isInstance(key) && slots[((Enum<?>) key).ordinal()] != null; }
    public V get(Object key) { return containsKey(key) ? slots[((Enum<?>) key).ordinal()].value : null; }
    public EnumMap<K, V> clone() { return new EnumMap<K, V>(this); }

    public V put(K key, V value) {
        if (key.getDeclaringClass() != type) throw new ClassCastException(key.getClass() + " != " + type);
        if (slots[key.ordinal()] != null) return slots[key.ordinal()].setValue(value);
        slots[key.ordinal()] = new AbstractMap.SimpleEntry<K, V>(key, value);
        size++;
        return null;
    }

    public V remove(Object key) {
        if (!containsKey(key)) return null;
        V old = get(key);
        slots[((Enum<?>) key).ordinal()] = null;
        size--;
        return old;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {
            public int size() { return size; }
            public Iterator<Map.Entry<K, V>> iterator() { return new Cursor(); }
        };
    }

    Class<K> keyType() { return type; }

    private final class Cursor implements Iterator<Map.Entry<K, V>> {
        private int next;
        private MapEntry<K, V> last;

        public boolean hasNext() {
            while (next < slots.length && slots[next] == null) next++;
            return next < slots.length;
        }

        public Map.Entry<K, V> next() {
            if (!hasNext()) throw new NoSuchElementException();
            return last = slots[next++];
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            EnumMap.this.remove(last.key);
            last = null;
        }
    }
}
