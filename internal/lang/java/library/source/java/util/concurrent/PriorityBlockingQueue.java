package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;

public class PriorityBlockingQueue<E> extends PriorityBlocking<E> implements Serializable {
    public PriorityBlockingQueue() { this(1); }
    public PriorityBlockingQueue(int capacity) { this(capacity, null); }
    public PriorityBlockingQueue(int capacity, Comparator<? super E> order) { super(new PriorityQueue<E>(capacity, order)); }

    public PriorityBlockingQueue(Collection<? extends E> items) {
        super(new PriorityQueue<E>(items instanceof PriorityBlockingQueue ? (Collection<E>) ((PriorityBlockingQueue<E>) items).heap : (Collection<E>) items));
    }

    public Comparator<? super E> comparator() { return heap.comparator(); }
}
