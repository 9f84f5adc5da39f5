package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import playground.internal.Waiters;

public class LinkedTransferQueue<E> extends AbstractBlockingQueue<E> implements TransferQueue<E>, Serializable {
    /** An item, or a place for one, and whoever waits for it to change hands. */
    private static final class Slot<E> {
        final Waiters owner = new Waiters();
        E item;
        boolean matched;

        E match() {
            matched = true;
            owner.wakeOne();
            return item;
        }
    }

    // At most one of the two has anything in it.
    private final LinkedBlockingQueue<Slot<E>> items = new LinkedBlockingQueue<>(), takers = new LinkedBlockingQueue<>();

    public LinkedTransferQueue() {}
    public LinkedTransferQueue(Collection<? extends E> first) { for (E item : first) insert(item); }

    private Slot<E> add(E item, LinkedBlockingQueue<Slot<E>> line) {
        Slot<E> slot = new Slot<>();
        slot.item = item;
        line.add(slot);
        return slot;
    }

    /** Returns the item that changed hands, or null. */
    private E await(E item, LinkedBlockingQueue<Slot<E>> line, long nanos) throws InterruptedException {
        Slot<E> slot = add(item, line);
        try {
            slot.owner.await(this, nanos);
        } finally {
            if (!slot.matched) line.remove(slot);
        }
        return slot.matched ? slot.item : null;
    }

    private boolean handOver(E item) {
        Objects.requireNonNull(item);
        Slot<E> taker = takers.poll();
        if (taker == null) return false;
        taker.item = item;
        taker.match();
        return true;
    }

    final boolean insert(E item) { return handOver(item) || add(item, items) != null; }
    final boolean insert(E item, long nanos) { return insert(item); }
    final E extract() { return items.isEmpty() ? null : items.poll().match(); }
    final E extract(long nanos) throws InterruptedException { return items.isEmpty() ? await(null, takers, nanos) : extract(); }

    public void put(E item) { insert(item); }
    public boolean offer(E item, long timeout, TimeUnit unit) { return insert(item); }
    public void transfer(E item) throws InterruptedException { if (!handOver(item)) await(item, items, Waiters.FOREVER); }
    public boolean tryTransfer(E item) { return handOver(item); }

    public boolean tryTransfer(E item, long timeout, TimeUnit unit) throws InterruptedException {
        return handOver(item) || await(item, items, unit.toNanos(timeout)) != null;
    }

    public boolean hasWaitingConsumer() { return !takers.isEmpty(); }
    public int getWaitingConsumerCount() { return takers.size(); }
    public E peek() { return items.isEmpty() ? null : items.peek().item; }
    public int size() { return items.size(); }
    public int remainingCapacity() { return Integer.MAX_VALUE; }

    public Iterator<E> iterator() {
        Iterator<Slot<E>> slots = items.iterator();
        return new Iterator<E>() {
            private Slot<E> last;

            public boolean hasNext() { return slots.hasNext(); }
            public E next() { return (last = slots.next()).item; }

            public void remove() {
                slots.remove();
                last.match();
            }
        };
    }
}
