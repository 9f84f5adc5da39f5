package java.util.concurrent;

import java.util.Collection;
import java.util.Iterator;
import java.util.NoSuchElementException;
import playground.internal.Waiters;

/** Unlike the queues, it notices an interrupt only when it has to wait. */
public class LinkedBlockingDeque<E> extends LinkedBlocking<E> implements BlockingDeque<E> {
    public LinkedBlockingDeque() { this(Integer.MAX_VALUE); }
    public LinkedBlockingDeque(int capacity) { super(capacity, false); }

    public LinkedBlockingDeque(Collection<? extends E> items) {
        this();
        for (E item : items) insert(item);
    }

    private static <E> E present(E item) {
        if (item == null) throw new NoSuchElementException();
        return item;
    }

    public void addFirst(E item) {
        if (!offerFirst(item)) throw new IllegalStateException("Deque full");
    }

    public void addLast(E item) {
        if (!offerLast(item)) throw new IllegalStateException("Deque full");
    }

    public boolean add(E item) {
        addLast(item);
        return true;
    }

    public boolean offerFirst(E item, long timeout, TimeUnit unit) throws InterruptedException {
        Waiters.checkInterrupt();
        return link(item, true, unit.toNanos(timeout));
    }

    public E pollLast(long timeout, TimeUnit unit) throws InterruptedException {
        Waiters.checkInterrupt();
        return unlink(false, unit.toNanos(timeout));
    }

    public boolean offerLast(E item, long timeout, TimeUnit unit) throws InterruptedException { return insert(item, unit.toNanos(timeout)); }
    public E pollFirst(long timeout, TimeUnit unit) throws InterruptedException { return extract(unit.toNanos(timeout)); }
    public boolean offerFirst(E item) { return link(item, true); }
    public boolean offerLast(E item) { return link(item, false); }
    public void putFirst(E item) throws InterruptedException { link(item, true, Waiters.FOREVER); }
    public void putLast(E item) throws InterruptedException { link(item, false, Waiters.FOREVER); }
    public void put(E item) throws InterruptedException { putLast(item); }
    public void push(E item) { addFirst(item); }
    public E pollFirst() { return unlink(true); }
    public E pollLast() { return unlink(false); }
    public E takeFirst() throws InterruptedException { return unlink(true, Waiters.FOREVER); }
    public E takeLast() throws InterruptedException { return unlink(false, Waiters.FOREVER); }
    public E take() throws InterruptedException { return takeFirst(); }
    public E removeFirst() { return present(pollFirst()); }
    public E removeLast() { return present(pollLast()); }
    public E pop() { return removeFirst(); }
    public E peekFirst() { return end(true).item; }
    public E peekLast() { return end(false).item; }
    public E getFirst() { return present(peekFirst()); }
    public E getLast() { return present(peekLast()); }
    public boolean removeFirstOccurrence(Object item) { return removeEqual(item, true); }
    public boolean removeLastOccurrence(Object item) { return removeEqual(item, false); }
    public Iterator<E> descendingIterator() { return new Cursor(false); }
}
