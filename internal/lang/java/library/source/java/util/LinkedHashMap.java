package java.util;

public class LinkedHashMap<K, V> extends HashMap<K, V> implements Map<K, V> {
    private static final class Link<K, V> extends HashMap.Node<K, V> {
        Link<K, V> before, after;

        Link(int hash, K key, V value) { super(hash, key, value); }
    }

    private Link<K, V> head, tail;
    private boolean accessOrder;

    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    public LinkedHashMap(Map<? extends K, ? extends V> map) { super(map); }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    public V get(Object key) { return super.getOrDefault(key, null); }

    public void clear() {
        super.clear();
        head = tail = null;
    }

    HashMap.Node<K, V> newNode(int hash, K key, V value) { return append(new Link<K, V>(hash, key, value)); }

    <T> Spliterator<T> source(Collection<T> view, int traits) {
        return Spliterators.spliterator(view, traits | Spliterator.ORDERED);
    }

    HashMap.Node<K, V> firstNode() { return head; }
    HashMap.Node<K, V> nodeAfter(HashMap.Node<K, V> node) { return ((Link<K, V>) node).after; }

    HashMap.Node<K, V> touch(HashMap.Node<K, V> node) {
        if (!accessOrder || node == tail) return node;
        modCount++;
        nodeRemoved(node);
        return append((Link<K, V>) node);
    }

    void nodeAdded() {
        Link<K, V> eldest = head;
        if (removeEldestEntry(eldest)) super.remove(eldest.key);
    }

    void nodeRemoved(HashMap.Node<K, V> node) {
        Link<K, V> link = (Link<K, V>) node;
        if (link == head) head = link.after;
        else link.before.after = link.after;
        if (link == tail) tail = link.before;
        else link.after.before = link.before;
        link.before = link.after = null;
    }

    void forgetEntries() {
        super.forgetEntries();
        head = tail = null;
    }

    private Link<K, V> append(Link<K, V> link) {
        if (tail == null) head = link;
        else tail.after = link;
        link.before = tail;
        return tail = link;
    }
}
