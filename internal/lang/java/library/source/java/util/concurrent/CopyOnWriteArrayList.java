package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Each change is made to a copy, which then takes the place of a list that nothing changes. */
public class CopyOnWriteArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private final Object lock = new Object();
    private List<E> current;

    public CopyOnWriteArrayList() { current = new ArrayList<E>(); }
    public CopyOnWriteArrayList(Collection<? extends E> c) { current = new ArrayList<E>(c); }
    public CopyOnWriteArrayList(E[] elements) { this(Arrays.asList(elements)); }

    public int size() { return current.size(); }
    public E get(int index) { return current.get(element(index)); }
    public boolean contains(Object o) { return current.contains(o); }
    public int indexOf(Object o) { return current.indexOf(o); }
    public int lastIndexOf(Object o) { return current.lastIndexOf(o); }
    public int lastIndexOf(E e, int from) { return current.subList(0, from + 1).lastIndexOf(e); }
    public Object[] toArray() { return current.toArray(); }
    public Iterator<E> iterator() { return listIterator(0); }
    public ListIterator<E> listIterator(int index) { return Collections.unmodifiableList(current).listIterator(index); }
    public Spliterator<E> spliterator() { return current.spliterator(); }
    public Object clone() { return new CopyOnWriteArrayList<E>(current); }
    public boolean add(E e) { return changes(copy -> copy.add(e)); }
    public boolean addIfAbsent(E e) { return changes(copy -> !copy.contains(e) && copy.add(e)); }
    public boolean addAll(Collection<? extends E> c) { return changes(copy -> copy.addAll(c)); }
    public boolean addAll(int index, Collection<? extends E> c) { return changes(copy -> copy.addAll(index, c)); }
    public boolean remove(Object o) { return changes(copy -> copy.remove(o)); }
    public boolean removeAll(Collection<?> c) { return changes(copy -> copy.removeAll(c)); }
    public boolean retainAll(Collection<?> c) { return changes(copy -> copy.retainAll(c)); }
    public boolean removeIf(Predicate<? super E> filter) { return changes(copy -> copy.removeIf(filter)); }
    public E set(int index, E e) { return this.<E>change(copy -> copy.set(element(index), e)); }
    public E remove(int index) { return this.<E>change(copy -> copy.remove(element(index))); }
    public void add(int index, E e) { edit(copy -> copy.add(index, e)); }
    public void clear() { edit(copy -> copy.clear()); }
    public void replaceAll(UnaryOperator<E> operator) { edit(copy -> copy.replaceAll(operator)); }
    public void sort(Comparator<? super E> order) { edit(copy -> copy.sort(order)); }
    protected void removeRange(int from, int to) { edit(copy -> copy.subList(from, to).clear()); }

    public List<E> subList(int from, int to) {
        if (from < 0 || from > to || to > size()) throw new IndexOutOfBoundsException();
        return super.subList(from, to);
    }

    public int indexOf(E e, int from) {
        int index = from > size() ? -1 : current.subList(from, size()).indexOf(e);
        return index < 0 ? -1 : from + index;
    }

    public int addAllAbsent(Collection<? extends E> c) {
        return this.<Integer>change(copy -> {
            for (E e : c) if (!copy.contains(e)) copy.add(e);
            return copy.size() - current.size();
        });
    }

    private int element(int index) {
        if (index < 0 || index >= size()) {
            throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + size());
        }
        return index;
    }

    private boolean changes(Function<List<E>, Boolean> action) { return change(action); }

    private void edit(Consumer<List<E>> action) {
        changes(copy -> {
            action.accept(copy);
            return true;
        });
    }

    private <R> R change(Function<List<E>, R> action) {
        synchronized (lock) {
            List<E> copy = new ArrayList<E>(current);
            R result = action.apply(copy);
            current = copy;
            return result;
        }
    }
}
