package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Iterator;
import java.util.Queue;
import java.util.Spliterator;

public class ConcurrentLinkedQueue<E> extends AbstractQueue<E> implements Queue<E>, Serializable {
    private final ConcurrentLinkedDeque<E> deque;

    public ConcurrentLinkedQueue() { deque = new ConcurrentLinkedDeque<E>(); }
    public ConcurrentLinkedQueue(Collection<? extends E> c) { deque = new ConcurrentLinkedDeque<E>(c); }

    public int size() { return deque.size(); }
    public boolean offer(E e) { return deque.offer(e); }
    public E poll() { return deque.poll(); }
    public E peek() { return deque.peek(); }
    public boolean remove(Object o) { return o != null && deque.remove(o); }
    public Iterator<E> iterator() { return deque.iterator(); }
    public Spliterator<E> spliterator() { return deque.spliterator(); }
}
