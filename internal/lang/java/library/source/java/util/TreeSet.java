package java.util;

import java.io.Serializable;
import playground.internal.NavigableKeys;

public class TreeSet<E> extends NavigableKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    public TreeSet() { super(new TreeMap<E, Object>()); }
    public TreeSet(Comparator<? super E> comparator) { super(new TreeMap<E, Object>(comparator)); }
    private TreeSet(NavigableMap<E, Object> part, boolean view) { super(part); }

    public TreeSet(Collection<? extends E> c) {
        this();
        addAll(c);
    }

    public TreeSet(SortedSet<E> c) {
        this(c.comparator());
        addAll(c);
    }

    protected NavigableSet<E> keysOf(NavigableMap<E, Object> part) { return new TreeSet<E>(part, true); }
    public Object clone() { return new TreeSet<E>((SortedSet<E>) this); }
}
