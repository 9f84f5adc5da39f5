package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import playground.internal.StrictSpliterator;

public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount, capacityIncrement;

    public Vector() { this(10, 0); }
    public Vector(int capacity) { this(capacity, 0); }

    public Vector(int capacity, int capacityIncrement) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
        this.capacityIncrement = capacityIncrement;
    }

    public Vector(Collection<? extends E> c) {
        this(c.size(), 0);
        insert(0, c.toArray());
    }

    public synchronized int size() { return elementCount; }
    public synchronized int capacity() { return elementData.length; }
    public synchronized void trimToSize() { elementData = Arrays.copyOf(elementData, elementCount); }
    public synchronized void copyInto(Object[] array) { System.arraycopy(elementData, 0, array, 0, elementCount); }
    public synchronized Object[] toArray() { return Arrays.copyOf(elementData, elementCount); }
    public synchronized E get(int index) { return (E) elementData[inRange(index)]; }
    public synchronized E elementAt(int index) { return (E) elementData[below(index)]; }
    public synchronized E firstElement() { return end(0); }
    public synchronized E lastElement() { return end(elementCount - 1); }
    public synchronized void setElementAt(E e, int index) { elementData[below(index)] = e; }
    public boolean contains(Object o) { return indexOf(o, 0) >= 0; }
    public int indexOf(Object o) { return indexOf(o, 0); }
    public synchronized int lastIndexOf(Object o) { return lastIndexOf(o, elementCount - 1); }
    public synchronized boolean add(E e) { return insert(elementCount, new Object[] {e}); }
    public synchronized void addElement(E e) { insert(elementCount, new Object[] {e}); }
    public void add(int index, E e) { insertElementAt(e, index); }
    public synchronized boolean addAll(Collection<? extends E> c) { return insert(elementCount, c.toArray()); }
    public boolean remove(Object o) { return removeElement(o); }
    public synchronized void removeElementAt(int index) { removeRange(below(index), index + 1); }
    public synchronized void removeAllElements() { removeRange(0, elementCount); }
    public Spliterator<E> spliterator() { return new StrictSpliterator<E>(this, Spliterator.ORDERED); }
    public void clear() { removeAllElements(); }
    public synchronized boolean containsAll(Collection<?> c) { return super.containsAll(c); }
    public synchronized boolean removeAll(Collection<?> c) { return super.removeAll(c); }
    public synchronized boolean retainAll(Collection<?> c) { return super.retainAll(c); }
    public synchronized boolean removeIf(Predicate<? super E> filter) { return super.removeIf(filter); }
    public synchronized void replaceAll(UnaryOperator<E> operator) { super.replaceAll(operator); }
    public synchronized boolean equals(Object o) { return super.equals(o); }
    public synchronized int hashCode() { return super.hashCode(); }
    public synchronized String toString() { return super.toString(); }

    public synchronized void ensureCapacity(int least) {
        int length = elementData.length;
        if (least > length) {
            elementData = Arrays.copyOf(elementData,
                    Math.max(least, length + (capacityIncrement > 0 ? capacityIncrement : length)));
        }
    }

    public synchronized void setSize(int size) {
        if (size < elementCount) removeRange(size, elementCount);
        else insert(elementCount, new Object[size - elementCount]);
    }

    public synchronized int indexOf(Object o, int from) {
        for (int i = from; i < elementCount; i++) if (Objects.equals(o, elementData[i])) return i;
        return -1;
    }

    public synchronized int lastIndexOf(Object o, int from) {
        if (from >= elementCount) throw new IndexOutOfBoundsException(from + " >= " + elementCount);
        for (int i = from; i >= 0; i--) if (Objects.equals(o, elementData[i])) return i;
        return -1;
    }

    public synchronized E set(int index, E e) {
        Object old = elementData[inRange(index)];
        elementData[index] = e;
        return (E) old;
    }

    public synchronized void insertElementAt(E e, int index) {
        if (index > elementCount) throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        insert(index, new Object[] {e});
    }

    public synchronized boolean addAll(int index, Collection<? extends E> c) {
        if (index < 0 || index > elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return insert(index, c.toArray());
    }

    public synchronized E remove(int index) {
        Object old = elementData[inRange(index)];
        removeRange(index, index + 1);
        return (E) old;
    }

    public synchronized boolean removeElement(Object o) {
        int index = indexOf(o);
        if (index >= 0) removeElementAt(index);
        return index >= 0;
    }

    protected synchronized void removeRange(int from, int to) {
        modCount++;
        System.arraycopy(elementData, to, elementData, from, elementCount - to);
        while (from++ < to) elementData[--elementCount] = null;
    }

    public synchronized void sort(Comparator<? super E> order) {
        StableSort.sort(elementData, 0, elementCount, order);
        modCount++;
    }

    public synchronized void forEach(Consumer<? super E> action) {
        int expected = modCount;
        super.forEach(action);
        if (modCount != expected) throw new ConcurrentModificationException();
    }

    public synchronized ListIterator<E> listIterator(int index) {
        if (index < 0 || index > elementCount) throw new IndexOutOfBoundsException("Index: " + index);
        return super.listIterator(index);
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int position;

            public boolean hasMoreElements() { return position < elementCount; }

            public E nextElement() {
                if (position >= elementCount) throw new NoSuchElementException("Vector Enumeration");
                return (E) elementData[position++];
            }
        };
    }

    public synchronized Object clone() {
        Vector<E> twin = Clones.of(() -> super.clone());
        twin.trimToSize();
        return twin;
    }

    private boolean insert(int index, Object[] added) {
        modCount++;
        ensureCapacity(elementCount + added.length);
        System.arraycopy(elementData, index, elementData, index + added.length, elementCount - index);
        System.arraycopy(added, 0, elementData, index, added.length);
        elementCount += added.length;
        return added.length > 0;
    }

    private E end(int index) {
        if (elementCount == 0) throw new NoSuchElementException();
        return (E) elementData[index];
    }

    private int inRange(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    private int below(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
        return index;
    }
}
