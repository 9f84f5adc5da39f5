package java.util.concurrent;

import java.io.Serializable;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;
import playground.internal.Waiters;

public class SynchronousQueue<E> extends AbstractBlockingQueue<E> implements Serializable {
    /** A thread that waits to give its item or, without one, to take. */
    private static final class Party<E> {
        final Waiters owner = new Waiters();
        E item;
        Party<E> next;
    }

    private final boolean fair;
    private Party<E> first; // all give or all take; unless it is fair, the latest is served first

    public SynchronousQueue() { this(false); }
    public SynchronousQueue(boolean fair) { this.fair = fair; }

    /** Returns the item that changed hands, or null. */
    private E meet(E item) {
        Party<E> other = first;
        if (other == null || (other.item == null) == (item == null)) return null;
        E passed = item == null ? other.item : item;
        first = other.next;
        other.item = item;
        other.owner.wakeOne();
        return passed;
    }

    private E meet(E item, long nanos) throws InterruptedException {
        E passed = meet(item);
        if (passed != null) return passed;
        Party<E> me = new Party<>();
        me.item = item;
        if (fair && first != null) {
            before(null).next = me;
        } else {
            me.next = first;
            first = me;
        }
        try {
            me.owner.await(this, nanos);
        } finally {
            if (me.item == item && first == me) first = me.next;
            else if (me.item == item) before(me).next = me.next;
        }
        return me.item == item ? null : item == null ? me.item : item;
    }

    private Party<E> before(Party<E> party) {
        Party<E> at = first;
        while (at.next != party) at = at.next;
        return at;
    }

    final boolean insert(E item) { return meet(Objects.requireNonNull(item)) != null; }
    final boolean insert(E item, long nanos) throws InterruptedException { return meet(Objects.requireNonNull(item), nanos) != null; }
    final E extract() { return meet(null); }
    final E extract(long nanos) throws InterruptedException { return meet(null, nanos); }

    public void put(E item) throws InterruptedException { insert(item, Waiters.FOREVER); }
    public boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException { return insert(item, unit.toNanos(timeout)); }
    public E peek() { return null; }
    public int size() { return 0; }
    public int remainingCapacity() { return 0; }
    public void clear() {}
    public Iterator<E> iterator() { return Collections.emptyIterator(); }
}
