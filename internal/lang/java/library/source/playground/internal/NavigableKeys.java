package playground.internal;

import java.util.AbstractSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeMap;

/** The keys of a navigable map, as a set. */
public abstract class NavigableKeys<E> extends AbstractSet<E> implements NavigableSet<E> {
    private final NavigableMap<E, Object> map;

    protected NavigableKeys(NavigableMap<E, ?> map) { this.map = (NavigableMap<E, Object>) map; }

    /** A set of this kind over a view of the map. */
    protected abstract NavigableSet<E> keysOf(NavigableMap<E, Object> part);

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object o) { return map.containsKey(o); }
    public boolean add(E e) { return map.put(e, "") == null; }
    public boolean remove(Object o) { return map.remove(o, map.get(o)); }
    public void clear() { map.clear(); }
    public Comparator<? super E> comparator() { return map.comparator(); }
    public E first() { return map.firstKey(); }
    public E last() { return map.lastKey(); }
    public E lower(E e) { return map.lowerKey(e); }
    public E floor(E e) { return map.floorKey(e); }
    public E ceiling(E e) { return map.ceilingKey(e); }
    public E higher(E e) { return map.higherKey(e); }
    public E pollFirst() { return keyOf(map.pollFirstEntry()); }
    public E pollLast() { return keyOf(map.pollLastEntry()); }
    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
    public NavigableSet<E> descendingSet() { return keysOf(map.descendingMap()); }

    public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
        return keysOf(map.subMap(from, withFrom, to, withTo));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) { return keysOf(map.headMap(to, inclusive)); }
    public NavigableSet<E> tailSet(E from, boolean inclusive) { return keysOf(map.tailMap(from, inclusive)); }
    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }

    public Spliterator<E> spliterator() {
        int traits = Spliterator.DISTINCT | Spliterator.SORTED | Spliterator.ORDERED;
        return map instanceof TreeMap
                ? new StrictSpliterator<E>(this, traits) : Spliterators.<E>spliterator(this, traits);
    }

    public Iterator<E> iterator() {
        Iterator<Map.Entry<E, Object>> entries = map.entrySet().iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return entries.hasNext(); }
            public E next() { return entries.next().getKey(); }
            public void remove() { entries.remove(); }
        };
    }

    private E keyOf(Map.Entry<E, Object> e) { return e == null ? null : e.getKey(); }
}
