package java.util;

import java.io.Serializable;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    /** Each element maps to the empty string, since a value must differ from null. */
    private HashMap<E, String> map;

    public HashSet() { map = new HashMap<E, String>(); }
    public HashSet(int capacity) { map = new HashMap<E, String>(capacity); }
    public HashSet(int capacity, float loadFactor) { map = new HashMap<E, String>(capacity, loadFactor); }

    public HashSet(Collection<? extends E> c) {
        this(Math.max(16, (int) (c.size() / 0.75f) + 1));
        addAll(c);
    }

    HashSet(int capacity, float loadFactor, boolean accessOrder) {
        map = new LinkedHashMap<E, String>(capacity, loadFactor, accessOrder);
    }

    public Iterator<E> iterator() { return map.keyIterator(); }
    public Spliterator<E> spliterator() { return map.keySet().spliterator(); }
    public int size() { return map.size(); }
    public boolean contains(Object o) { return map.containsKey(o); }
    public boolean add(E e) { return map.put(e, "") == null; }
    public boolean remove(Object o) { return map.remove(o) != null; }
    public void clear() { map.clear(); }

    public Object clone() {
        HashSet<E> twin = Clones.of(() -> super.clone());
        twin.map = (HashMap<E, String>) map.clone();
        return twin;
    }
}
