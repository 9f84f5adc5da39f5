package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private Object[] elementData;
    private int size;

    public ArrayList() { elementData = new Object[0]; }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[0];
    }

    public ArrayList(Collection<? extends E> c) {
        Object[] all = c.toArray();
        size = all.length;
        elementData = new Object[size];
        System.arraycopy(all, 0, elementData, 0, size);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean contains(Object o) { return indexOf(o) >= 0; }
    public Object[] toArray() { return copy(size); }
    public Iterator<E> iterator() { return new Itr(); }
    public Spliterator<E> spliterator() { return new Source(); }
    public void ensureCapacity(int capacity) {}
    public void trimToSize() { modCount++; }
    public void clear() { close(0, size); }
    public boolean addAll(Collection<? extends E> c) { return insert(size, c.toArray()); }

    public boolean addAll(int index, Collection<? extends E> c) {
        return insert(checkPosition(index, size), c.toArray());
    }

    public boolean removeAll(Collection<?> c) { return removeMatches(c::contains); }
    public boolean removeIf(Predicate<? super E> filter) { return removeMatches(Objects.requireNonNull(filter)); }

    public boolean retainAll(Collection<?> c) {
        Objects.requireNonNull(c);
        return removeMatches(e -> !c.contains(e));
    }

    public E get(int index) {
        if (index < 0 || index >= size) Objects.checkIndex(index, size);
        return (E) elementData[index];
    }

    public E set(int index, E e) {
        if (index < 0 || index >= size) Objects.checkIndex(index, size);
        Object old = elementData[index];
        elementData[index] = e;
        return (E) old;
    }

    public boolean add(E e) {
        modCount++;
        if (size == elementData.length) elementData = copy(size + (size >> 1) + 4);
        elementData[size++] = e;
        return true;
    }

    public void add(int index, E e) {
        open(checkPosition(index, size), 1);
        elementData[index] = e;
    }

    public E remove(int index) {
        if (index < 0 || index >= size) Objects.checkIndex(index, size);
        Object old = elementData[index];
        close(index, index + 1);
        return (E) old;
    }

    public boolean remove(Object o) {
        int index = find(o);
        if (index >= 0) close(index, index + 1);
        return index >= 0;
    }

    public int indexOf(Object o) { return find(o); }

    private int find(Object o) {
        for (int i = 0; i < size; i++) if (o == null ? elementData[i] == null : o.equals(elementData[i])) return i;
        return -1;
    }

    protected void removeRange(int from, int to) {
        if (from > to) throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        close(from, to);
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++) action.accept((E) elementData[i]);
        unchangedSince(expected);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++) elementData[i] = operator.apply((E) elementData[i]);
        unchangedSince(expected);
        modCount++;
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        StableSort.sort(elementData, 0, size, order);
        unchangedSince(expected);
        modCount++;
    }

    public Object clone() {
        ArrayList<E> twin = Clones.of(() -> super.clone());
        twin.elementData = copy(size);
        return twin;
    }

    /** Asks about every element before it removes any, so a filter that throws leaves the list whole. */
    private boolean removeMatches(Predicate<? super E> filter) {
        int expected = modCount, count = 0;
        Object[] all = elementData, kept = new Object[size];
        for (int i = 0; i < kept.length; i++) if (!filter.test((E) all[i])) kept[count++] = all[i];
        unchangedSince(expected);
        if (count == size) return false;
        elementData = kept;
        size = count;
        modCount++;
        return true;
    }

    private Object[] copy(int length) {
        Object[] copy = new Object[length];
        System.arraycopy(elementData, 0, copy, 0, size);
        return copy;
    }

    private boolean insert(int index, Object[] added) {
        open(index, added.length);
        System.arraycopy(added, 0, elementData, index, added.length);
        return added.length > 0;
    }

    private void open(int index, int count) {
        modCount++;
        if (size + count > elementData.length) elementData = copy(size + (size >> 1) + count);
        System.arraycopy(elementData, index, elementData, index + count, size - index);
        size += count;
    }

    private void close(int from, int to) {
        modCount++;
        if (to < size) System.arraycopy(elementData, to, elementData, from, size - to);
        while (from++ < to) elementData[--size] = null;
    }

    private void unchangedSince(int expected) { if (modCount != expected) throw new ConcurrentModificationException(); }

    private class Itr implements Iterator<E> {
        private int position, expected = modCount;
        private boolean removable;

        public boolean hasNext() { return position != size; }

        public E next() {
            if (modCount != expected) throw new ConcurrentModificationException();
            if (position >= size) throw new NoSuchElementException();
            removable = true;
            return (E) elementData[position++];
        }

        public void remove() {
            if (!removable) throw new IllegalStateException();
            unchangedSince(expected);
            ArrayList.this.remove(--position);
            removable = false;
            expected = modCount;
        }
    }

    /** A stream that takes every element notices a change to the list only at its end. */
    private class Source extends Spliterators.AbstractSpliterator<E> {
        private int position, end = -1, expected;

        Source() { super(0, ORDERED | SIZED); }

        public long estimateSize() {
            if (end < 0) {
                end = size;
                expected = modCount;
            }
            return end - position;
        }

        public boolean tryAdvance(Consumer<? super E> action) {
            if (estimateSize() == 0) return false;
            action.accept((E) elementData[position++]);
            unchangedSince(expected);
            return true;
        }

        public void forEachRemaining(Consumer<? super E> action) {
            estimateSize();
            for (Object[] all = elementData; position < end; ) action.accept((E) all[position++]);
            unchangedSince(expected);
        }
    }
}
