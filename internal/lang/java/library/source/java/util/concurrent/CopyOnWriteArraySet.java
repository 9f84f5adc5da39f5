package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.function.Predicate;

public class CopyOnWriteArraySet<E> extends AbstractSet<E> implements Serializable {
    private final CopyOnWriteArrayList<E> list = new CopyOnWriteArrayList<E>();

    public CopyOnWriteArraySet() {}
    public CopyOnWriteArraySet(Collection<? extends E> c) { list.addAllAbsent(c); }

    public int size() { return list.size(); }
    public Iterator<E> iterator() { return list.iterator(); }
    public Spliterator<E> spliterator() { return list.spliterator(); }
    public boolean add(E e) { return list.addIfAbsent(e); }
    public boolean addAll(Collection<? extends E> c) { return list.addAllAbsent(c) > 0; }
    public boolean remove(Object o) { return list.remove(o); }
    public boolean removeAll(Collection<?> c) { return list.removeAll(c); }
    public boolean retainAll(Collection<?> c) { return list.retainAll(c); }
    public boolean removeIf(Predicate<? super E> filter) { return list.removeIf(filter); }
    public void clear() { list.clear(); }
}
