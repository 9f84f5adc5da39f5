package java.util.concurrent;

import java.io.Serializable;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import playground.internal.Waiters;

/** A bounded chain of items. Its state is its content, whatever has passed through it. */
abstract class LinkedBlocking<E> extends AbstractBlockingQueue<E> implements Serializable {
    /** One that is taken out has no item, and keeps its links for the iterators that stand on it. */
    static final class Node<E> {
        E item;
        Node<E> previous, next;
    }

    private final Node<E> ends = new Node<>();
    private final Waiters takers = new Waiters(), putters = new Waiters();
    private final int capacity;
    private final boolean fair;
    private int size;

    LinkedBlocking(int capacity, boolean fair) {
        if (capacity <= 0) throw new IllegalArgumentException();
        this.capacity = capacity;
        this.fair = fair;
        ends.next = ends.previous = ends;
    }

    // A fair queue keeps an item, or a place, for each thread that it has woken.
    private boolean isFull() { return size + (fair ? putters.woken() : 0) >= capacity; }
    private boolean isDry() { return size <= (fair ? takers.woken() : 0); }

    final Node<E> end(boolean front) { return front ? ends.next : ends.previous; }

    final boolean link(E item, boolean front) {
        Objects.requireNonNull(item);
        if (isFull()) return false;
        Node<E> node = new Node<>();
        node.item = item;
        node.previous = front ? ends : ends.previous;
        node.next = node.previous.next;
        node.previous.next = node.next.previous = node;
        size++;
        takers.wakeOne();
        return true;
    }

    final boolean link(E item, boolean front, long nanos) throws InterruptedException {
        Objects.requireNonNull(item);
        while (isFull() && nanos > 0) nanos = putters.await(this, nanos);
        return link(item, front);
    }

    private E unlink(Node<E> node) {
        E item = node.item;
        if (item == null) return null;
        node.item = null;
        node.previous.next = node.next;
        node.next.previous = node.previous;
        size--;
        putters.wakeOne();
        return item;
    }

    final E unlink(boolean front) { return isDry() ? null : unlink(end(front)); }

    final E unlink(boolean front, long nanos) throws InterruptedException {
        while (isDry() && nanos > 0) nanos = takers.await(this, nanos);
        return unlink(front);
    }

    final boolean insert(E item) { return link(item, false); }
    final E extract() { return unlink(true); }

    final boolean insert(E item, long nanos) throws InterruptedException {
        Waiters.checkInterrupt();
        return link(item, false, nanos);
    }

    final E extract(long nanos) throws InterruptedException {
        Waiters.checkInterrupt();
        return unlink(true, nanos);
    }

    final boolean removeEqual(Object wanted, boolean forwards) {
        if (wanted == null) return false;
        for (Cursor cursor = new Cursor(forwards); cursor.hasNext(); ) {
            if (wanted.equals(cursor.next()) && unlink(cursor.last) != null) return true;
        }
        return false;
    }

    public void put(E item) throws InterruptedException { insert(item, Waiters.FOREVER); }
    public boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException { return insert(item, unit.toNanos(timeout)); }
    public E peek() { return ends.next.item; }
    public int size() { return size; }
    public int remainingCapacity() { return capacity - size; }
    public boolean remove(Object item) { return removeEqual(item, true); }
    public Iterator<E> iterator() { return new Cursor(true); }

    public void clear() {
        while (size > 0) unlink(ends.next);
    }

    /** Reads one item ahead, so that hasNext keeps its word whatever other threads do. */
    final class Cursor implements Iterator<E> {
        private final boolean forwards;
        private Node<E> ahead = ends, last;
        private E item;

        Cursor(boolean forwards) {
            this.forwards = forwards;
            advance();
        }

        private void advance() {
            // The link of a node that has left may skip what has come since, so go by one that is still in.
            while (ahead != ends && ahead.item == null) ahead = forwards ? ahead.previous : ahead.next;
            ahead = forwards ? ahead.next : ahead.previous;
            item = ahead.item;
        }

        public boolean hasNext() { return item != null; }

        public E next() {
            if (item == null) throw new NoSuchElementException();
            E result = item;
            last = ahead;
            advance();
            return result;
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            unlink(last);
            last = null;
        }
    }
}
