package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A binary heap. Iterators and toString show it as it lies in its array. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final Comparator<? super E> comparator;
    private Object[] heap = new Object[4];
    private int size, modCount;

    public PriorityQueue() { this(1, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> comparator) { this(1, comparator); }
    public PriorityQueue(PriorityQueue<? extends E> c) { this((Collection<? extends E>) c); }
    public PriorityQueue(SortedSet<? extends E> c) { this((Collection<? extends E>) c); }

    public PriorityQueue(int capacity, Comparator<? super E> comparator) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.comparator = comparator;
    }

    public PriorityQueue(Collection<? extends E> c) {
        if (c instanceof SortedSet) comparator = ((SortedSet<E>) c).comparator();
        else if (c instanceof PriorityQueue) comparator = ((PriorityQueue<E>) c).comparator();
        else comparator = null;
        load(c.toArray());
    }

    public Comparator<? super E> comparator() { return comparator; }
    public int size() { return size; }
    public boolean add(E e) { return offer(e); }
    public E peek() { return (E) heap[0]; }
    public Iterator<E> iterator() { return new Itr(); }
    public void clear() { load(new Object[0]); }
    public boolean removeAll(Collection<?> c) { return removeIf(c::contains); }
    public boolean retainAll(Collection<?> c) { return removeIf(e -> !c.contains(e)); }

    public boolean offer(E e) {
        if (e == null) throw new NullPointerException();
        if (size == heap.length) heap = Arrays.copyOf(heap, 2 * size);
        if (size == 0 && comparator == null) heap[0] = (Comparable<?>) e;
        else rise(size, e);
        size++;
        modCount++;
        return true;
    }

    public E poll() {
        Object least = heap[0];
        if (least != null) removeAt(0);
        return (E) least;
    }

    public boolean remove(Object o) {
        for (int i = 0; o != null && i < size; i++) {
            if (o.equals(heap[i])) {
                removeAt(i);
                return true;
            }
        }
        return false;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        ArrayList<E> kept = new ArrayList<E>(this);
        if (!kept.removeIf(filter)) return false;
        load(kept.toArray());
        return true;
    }

    private void load(Object[] elements) {
        modCount++;
        heap = new Object[elements.length + 1];
        for (size = 0; size < elements.length; size++) heap[size] = Objects.requireNonNull(elements[size]);
        for (int i = size / 2 - 1; i >= 0; i--) sink(i, heap[i]);
    }

    /** Fills the hole with the last element, and returns that element if it ends up before the hole. */
    private Object removeAt(int hole) {
        modCount++;
        Object filler = heap[--size];
        heap[size] = null;
        return hole < size && sink(hole, filler) == hole && rise(hole, filler) < hole ? filler : null;
    }

    private int rise(int hole, Object e) {
        for (int parent; hole > 0
                && compare(e, heap[parent = (hole - 1) >> 1]) < 0; hole = parent) heap[hole] = heap[parent];
        heap[hole] = e;
        return hole;
    }

    private int sink(int hole, Object e) {
        for (int child; (child = 2 * hole + 1) < size; hole = child) {
            if (child + 1 < size && compare(heap[child], heap[child + 1]) > 0) child++;
            if (compare(e, heap[child]) <= 0) break;
            heap[hole] = heap[child];
        }
        heap[hole] = e;
        return hole;
    }

    private int compare(Object a, Object b) {
        return comparator == null ? ((Comparable<Object>) a).compareTo(b) : comparator.compare((E) a, (E) b);
    }

    private final class Itr implements Iterator<E> {
        /** Elements that a removal carried behind the iterator. They come last. */
        private final LinkedList<Object> overtaken = new LinkedList<Object>();
        private Object last;
        private boolean lastOvertaken;
        private int position, expected = modCount;

        public boolean hasNext() { return position < size || !overtaken.isEmpty(); }

        public E next() {
            if (modCount != expected) throw new ConcurrentModificationException();
            lastOvertaken = position >= size;
            last = lastOvertaken ? overtaken.remove() : heap[position++];
            return (E) last;
        }

        public void remove() {
            if (modCount != expected) throw new ConcurrentModificationException();
            if (last == null) throw new IllegalStateException();
            int index = lastOvertaken ? 0 : position - 1;
            while (heap[index] != last) index++;
            Object risen = removeAt(index);
            if (!lastOvertaken && risen != null) overtaken.add(risen);
            else if (!lastOvertaken) position--;
            last = null;
            expected = modCount;
        }
    }
}
