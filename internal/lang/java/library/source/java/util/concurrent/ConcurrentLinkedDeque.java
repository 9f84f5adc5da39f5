package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;

public class ConcurrentLinkedDeque<E> extends AbstractCollection<E> implements Deque<E>, Serializable {
    /** A removed node loses its item but keeps its links, for an iterator that stands on it. */
    private static final class Node<E> {
        E item;
        Node<E> previous = this, next = this;
    }

    /** Closes the ring: it stands after the last element and before the first. */
    private final Node<E> end = new Node<E>();
    private int size;

    public ConcurrentLinkedDeque() {}
    public ConcurrentLinkedDeque(Collection<? extends E> c) { for (E e : c) insert(e, end); }

    public int size() { return size; }
    public boolean add(E e) { return insert(e, end); }
    public boolean offer(E e) { return insert(e, end); }
    public boolean offerLast(E e) { return insert(e, end); }
    public boolean offerFirst(E e) { return insert(e, end.next); }
    public void addLast(E e) { insert(e, end); }
    public void addFirst(E e) { insert(e, end.next); }
    public void push(E e) { insert(e, end.next); }
    public E peek() { return end.next.item; }
    public E peekFirst() { return end.next.item; }
    public E peekLast() { return end.previous.item; }
    public E element() { return present(peekFirst()); }
    public E getFirst() { return present(peekFirst()); }
    public E getLast() { return present(peekLast()); }
    public E poll() { return unlink(end.next); }
    public E pollFirst() { return unlink(end.next); }
    public E pollLast() { return unlink(end.previous); }
    public E pop() { return present(pollFirst()); }
    public E remove() { return present(pollFirst()); }
    public E removeFirst() { return present(pollFirst()); }
    public E removeLast() { return present(pollLast()); }
    public boolean remove(Object o) { return removeFirstOccurrence(o); }
    public boolean removeFirstOccurrence(Object o) { return removeOne(o, new Cursor(true)); }
    public boolean removeLastOccurrence(Object o) { return removeOne(o, new Cursor(false)); }
    public Iterator<E> iterator() { return new Cursor(true); }
    public Iterator<E> descendingIterator() { return new Cursor(false); }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.CONCURRENT);
    }

    private boolean removeOne(Object o, Cursor it) {
        Objects.requireNonNull(o);
        while (it.hasNext()) if (o.equals(it.next()) && unlink(it.last) != null) return true;
        return false;
    }

    private E present(E e) {
        if (e == null) throw new NoSuchElementException();
        return e;
    }

    private boolean insert(E e, Node<E> following) {
        Node<E> node = new Node<E>();
        node.item = Objects.requireNonNull(e);
        node.next = following;
        node.previous = following.previous;
        node.previous.next = following.previous = node;
        size++;
        return true;
    }

    private E unlink(Node<E> node) {
        E item = node.item;
        if (item == null) return null;
        node.item = null;
        node.previous.next = node.next;
        node.next.previous = node.previous;
        size--;
        return item;
    }

    private final class Cursor implements Iterator<E> {
        private final boolean forwards;
        private Node<E> next = end, last;
        private E promised;

        Cursor(boolean forwards) {
            this.forwards = forwards;
            advance();
        }

        private void advance() {
            do next = forwards ? next.next : next.previous;
            while (next != end && next.item == null);
            promised = next.item;
        }

        public boolean hasNext() { return promised != null; }

        public E next() {
            E item = present(promised);
            last = next;
            advance();
            return item;
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            unlink(last);
            last = null;
        }
    }
}
