package java.util.concurrent;

import java.util.Collection;
import java.util.PriorityQueue;

public class DelayQueue<E extends Delayed> extends PriorityBlocking<E> {
    public DelayQueue() { super(new PriorityQueue<E>()); }

    public DelayQueue(Collection<? extends E> items) {
        this();
        addAll(items);
    }

    final long delay(E item) { return item.getDelay(TimeUnit.NANOSECONDS); }
}
