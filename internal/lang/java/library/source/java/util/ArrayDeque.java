package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** As in the JDK, an iterator notices a change only when it comes upon an emptied slot. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private Object[] ring;
    private int head, size;

    public ArrayDeque() { this(16); }
    public ArrayDeque(int capacity) { ring = new Object[Math.max(capacity, 0) + 1]; }

    public ArrayDeque(Collection<? extends E> c) {
        this(c.size());
        for (E e : c) addLast(e);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public void push(E e) { addFirst(e); }
    public boolean add(E e) { return offerLast(e); }
    public boolean offer(E e) { return offerLast(e); }
    public E peek() { return (E) ring[head]; }
    public E peekFirst() { return (E) ring[head]; }
    public E peekLast() { return size == 0 ? null : (E) ring[slot(size - 1)]; }
    public E element() { return getFirst(); }
    public E getFirst() { return present(peekFirst()); }
    public E getLast() { return present(peekLast()); }
    public E poll() { return pollFirst(); }
    public E pop() { return present(pollFirst()); }
    public E remove() { return present(pollFirst()); }
    public E removeFirst() { return present(pollFirst()); }
    public E removeLast() { return present(pollLast()); }
    public boolean removeFirstOccurrence(Object o) { return remove(o); }
    public Iterator<E> iterator() { return new Cursor(1); }
    public Iterator<E> descendingIterator() { return new Cursor(-1); }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.NONNULL);
    }

    public void addFirst(E e) {
        if (e == null) throw new NullPointerException();
        ring[head = slot(ring.length - 1)] = e;
        if (++size == ring.length) grow();
    }

    public void addLast(E e) {
        if (e == null) throw new NullPointerException();
        ring[(head + size) % ring.length] = e;
        if (++size == ring.length) grow();
    }

    public boolean offerFirst(E e) {
        addFirst(e);
        return true;
    }

    public boolean offerLast(E e) {
        addLast(e);
        return true;
    }

    public E pollFirst() {
        if (size == 0) return null;
        Object e = ring[head];
        ring[head] = null;
        head = (head + 1) % ring.length;
        size--;
        return (E) e;
    }

    public E pollLast() {
        if (size == 0) return null;
        int last = slot(--size);
        Object e = ring[last];
        ring[last] = null;
        return (E) e;
    }

    public boolean removeLastOccurrence(Object o) {
        for (int i = size - 1; o != null && i >= 0; i--) {
            if (o.equals(ring[slot(i)])) {
                delete(i);
                return true;
            }
        }
        return false;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        ArrayList<E> kept = new ArrayList<E>(this);
        if (!kept.removeIf(filter)) return false;
        clear();
        for (E e : kept) ring[size++] = e;
        return true;
    }

    public void forEach(Consumer<? super E> action) {
        int tail = slot(size);
        iterator().forEachRemaining(action);
        if (slot(size) != tail) throw new ConcurrentModificationException();
    }

    public void clear() {
        while (size > 0) ring[slot(--size)] = null;
        head = 0;
    }

    public ArrayDeque<E> clone() {
        ArrayDeque<E> twin = Clones.of(() -> super.clone());
        twin.ring = ring.clone();
        return twin;
    }

    private int slot(int index) { return (head + index) % ring.length; }

    private E present(E e) {
        if (e == null) throw new NoSuchElementException();
        return e;
    }

    private void grow() {
        int added = size < 64 ? size + 2 : size / 2;
        Object[] larger = new Object[size + added];
        System.arraycopy(ring, 0, larger, 0, head);
        System.arraycopy(ring, head, larger, head + added, size - head);
        head += added;
        ring = larger;
    }

    /** Closes the gap from the nearer end. */
    private void delete(int index) {
        if (index < size - 1 - index) {
            for (; index > 0; index--) ring[slot(index)] = ring[slot(index - 1)];
            ring[head] = null;
            head = slot(1);
        } else {
            for (; index < size; index++) ring[slot(index)] = ring[slot(index + 1)];
        }
        size--;
    }

    private final class Cursor implements Iterator<E> {
        private final int step;
        private int next, last = -1, remaining = size;

        Cursor(int step) {
            this.step = step;
            next = step > 0 || size == 0 ? head : slot(size - 1);
        }

        public boolean hasNext() { return remaining > 0; }

        public E next() {
            if (remaining == 0) throw new NoSuchElementException();
            if (ring[next] == null) throw new ConcurrentModificationException();
            last = next;
            next = (next + step + ring.length) % ring.length;
            remaining--;
            return (E) ring[last];
        }

        public void remove() {
            if (last < 0) throw new IllegalStateException();
            int index = (last - head + ring.length) % ring.length;
            delete(index);
            next = slot(step > 0 ? index : index - 1 + ring.length);
            last = -1;
        }
    }
}
