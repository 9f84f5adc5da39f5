package java.util.concurrent;

import java.util.Collection;

public class ArrayBlockingQueue<E> extends LinkedBlocking<E> {
    public ArrayBlockingQueue(int capacity) { this(capacity, false); }
    public ArrayBlockingQueue(int capacity, boolean fair) { super(capacity, fair); }

    public ArrayBlockingQueue(int capacity, boolean fair, Collection<? extends E> items) {
        this(capacity, fair);
        for (E item : items) if (!insert(item)) throw new IllegalArgumentException();
    }
}
