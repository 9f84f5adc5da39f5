package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedSet;
import playground.internal.NavigableKeys;

public class ConcurrentSkipListSet<E> extends NavigableKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    public ConcurrentSkipListSet() { super(new ConcurrentSkipListMap<E, Object>()); }

    public ConcurrentSkipListSet(Comparator<? super E> comparator) {
        super(new ConcurrentSkipListMap<E, Object>(comparator));
    }

    private ConcurrentSkipListSet(NavigableMap<E, Object> part, boolean view) { super(part); }

    public ConcurrentSkipListSet(Collection<? extends E> c) {
        this();
        addAll(c);
    }

    public ConcurrentSkipListSet(SortedSet<E> c) {
        this(c.comparator());
        addAll(c);
    }

    protected NavigableSet<E> keysOf(NavigableMap<E, Object> part) { return new ConcurrentSkipListSet<E>(part, true); }
    public NavigableSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public NavigableSet<E> headSet(E to) { return headSet(to, false); }
    public NavigableSet<E> tailSet(E from) { return tailSet(from, true); }
    public ConcurrentSkipListSet<E> clone() { return new ConcurrentSkipListSet<E>((SortedSet<E>) this); }
}
