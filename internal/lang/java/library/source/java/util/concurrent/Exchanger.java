package java.util.concurrent;

import playground.internal.Waiters;

public class Exchanger<V> {
    private static final class Offer<V> {
        final Waiters owner = new Waiters();
        V item;
    }

    private Offer<V> open;

    public Exchanger() {}

    public V exchange(V item) throws InterruptedException { return meet(item, Waiters.FOREVER).item; }

    public V exchange(V item, long timeout, TimeUnit unit) throws InterruptedException, TimeoutException {
        Offer<V> answer = meet(item, unit.toNanos(timeout));
        if (answer == null) throw new TimeoutException();
        return answer.item;
    }

    private Offer<V> meet(V item, long nanos) throws InterruptedException {
        Waiters.checkInterrupt();
        Offer<V> mine = new Offer<>(), other = open;
        if (other != null) {
            open = null;
            mine.item = other.item;
            other.item = item;
            other.owner.wakeOne();
            return mine;
        }
        mine.item = item;
        open = mine;
        try {
            mine.owner.await(this, nanos);
            return open == mine ? null : mine;
        } finally {
            if (open == mine) open = null;
        }
    }
}
