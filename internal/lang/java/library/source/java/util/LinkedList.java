package java.util;

import java.io.Serializable;
import playground.internal.StrictSpliterator;

public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    private static final class Node<E> {
        E item;
        Node<E> previous = this, next = this;
    }

    /** Closes the ring: it stands after the last element and before the first. */
    private Node<E> end = new Node<E>();
    private int size;

    public LinkedList() {}
    public LinkedList(Collection<? extends E> c) { addAll(c); }

    public int size() { return size; }
    public E get(int index) { return element(index).item; }
    public boolean add(E e) { return insert(e, end); }
    public void add(int index, E e) { insert(e, at(index)); }
    public boolean addAll(Collection<? extends E> c) { return addAll(size, c); }
    public E remove(int index) { return unlink(element(index)); }
    public void addFirst(E e) { insert(e, end.next); }
    public void addLast(E e) { insert(e, end); }
    public boolean offer(E e) { return add(e); }
    public boolean offerFirst(E e) { return insert(e, end.next); }
    public boolean offerLast(E e) { return insert(e, end); }
    public void push(E e) { addFirst(e); }
    public E getFirst() { return present(end.next).item; }
    public E getLast() { return present(end.previous).item; }
    public E element() { return getFirst(); }
    public E peek() { return end.next.item; }
    public E peekFirst() { return end.next.item; }
    public E peekLast() { return end.previous.item; }
    public E removeFirst() { return unlink(present(end.next)); }
    public E removeLast() { return unlink(present(end.previous)); }
    public E remove() { return removeFirst(); }
    public E pop() { return removeFirst(); }
    public E poll() { return size == 0 ? null : unlink(end.next); }
    public E pollFirst() { return size == 0 ? null : unlink(end.next); }
    public E pollLast() { return size == 0 ? null : unlink(end.previous); }
    public boolean removeFirstOccurrence(Object o) { return remove(o); }
    public Spliterator<E> spliterator() { return new StrictSpliterator<E>(this, Spliterator.ORDERED); }
    public Iterator<E> iterator() { return new ListItr(0); }
    public ListIterator<E> listIterator(int index) { return new ListItr(index); }

    public E set(int index, E e) {
        Node<E> node = element(index);
        E old = node.item;
        node.item = e;
        return old;
    }

    public boolean addAll(int index, Collection<? extends E> c) {
        Node<E> following = at(index);
        Object[] added = c.toArray();
        for (Object e : added) insert((E) e, following);
        return added.length > 0;
    }

    public boolean removeLastOccurrence(Object o) {
        int index = lastIndexOf(o);
        if (index >= 0) unlink(at(index));
        return index >= 0;
    }

    public void clear() {
        end.next = end.previous = end;
        size = 0;
        modCount++;
    }

    public Iterator<E> descendingIterator() {
        ListIterator<E> it = new ListItr(size);
        return new Iterator<E>() {
            public boolean hasNext() { return it.hasPrevious(); }
            public E next() { return it.previous(); }
            public void remove() { it.remove(); }
        };
    }

    public Object clone() {
        LinkedList<E> twin = Clones.of(() -> super.clone());
        twin.end = new Node<E>();
        twin.size = 0;
        for (E e : this) twin.add(e);
        return twin;
    }

    private Node<E> present(Node<E> node) {
        if (size == 0) throw new NoSuchElementException();
        return node;
    }

    private Node<E> element(int index) {
        if (index == size) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
        return at(index);
    }

    private Node<E> at(int index) {
        Node<E> node = end;
        if (checkPosition(index, size) < size / 2) while (index-- >= 0) node = node.next;
        else while (index++ < size) node = node.previous;
        return node;
    }

    private boolean insert(E e, Node<E> following) {
        Node<E> node = new Node<E>();
        node.item = e;
        node.next = following;
        node.previous = following.previous;
        node.previous.next = following.previous = node;
        size++;
        modCount++;
        return true;
    }

    private E unlink(Node<E> node) {
        node.previous.next = node.next;
        node.next.previous = node.previous;
        size--;
        modCount++;
        return node.item;
    }

    private final class ListItr implements ListIterator<E> {
        private Node<E> next, last;
        private int position, expected = modCount;

        ListItr(int index) { next = at(position = index); }

        public boolean hasNext() { return position < size; }
        public boolean hasPrevious() { return position > 0; }
        public int nextIndex() { return position; }
        public int previousIndex() { return position - 1; }

        public E next() {
            check();
            if (position >= size) throw new NoSuchElementException();
            last = next;
            next = next.next;
            position++;
            return last.item;
        }

        public E previous() {
            check();
            if (position == 0) throw new NoSuchElementException();
            last = next = next.previous;
            position--;
            return last.item;
        }

        public void remove() {
            check();
            if (last == null) throw new IllegalStateException();
            if (last == next) next = next.next;
            else position--;
            unlink(last);
            last = null;
            expected = modCount;
        }

        public void set(E e) {
            if (last == null) throw new IllegalStateException();
            check();
            last.item = e;
        }

        public void add(E e) {
            check();
            insert(e, next);
            position++;
            last = null;
            expected = modCount;
        }

        private void check() { if (modCount != expected) throw new ConcurrentModificationException(); }
    }
}
