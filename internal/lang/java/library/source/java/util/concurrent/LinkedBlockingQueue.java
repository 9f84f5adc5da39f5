package java.util.concurrent;

import java.util.Collection;

public class LinkedBlockingQueue<E> extends LinkedBlocking<E> {
    public LinkedBlockingQueue() { this(Integer.MAX_VALUE); }
    public LinkedBlockingQueue(int capacity) { super(capacity, false); }

    public LinkedBlockingQueue(Collection<? extends E> items) {
        this();
        for (E item : items) insert(item);
    }
}
