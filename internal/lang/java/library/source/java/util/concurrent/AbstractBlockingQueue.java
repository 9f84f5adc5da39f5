package java.util.concurrent;

import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Objects;
import playground.internal.Waiters;

/** The public methods go by package-private ones, so that a subclass can override one in terms of another. */
abstract class AbstractBlockingQueue<E> extends AbstractQueue<E> implements BlockingQueue<E> {
    abstract boolean insert(E item);
    abstract boolean insert(E item, long nanos) throws InterruptedException;
    abstract E extract();
    abstract E extract(long nanos) throws InterruptedException;

    public boolean offer(E item) { return insert(item); }
    public E poll() { return extract(); }
    public E poll(long timeout, TimeUnit unit) throws InterruptedException { return extract(unit.toNanos(timeout)); }
    public E take() throws InterruptedException { return extract(Waiters.FOREVER); }
    public int drainTo(Collection<? super E> sink) { return drainTo(sink, Integer.MAX_VALUE); }

    public int drainTo(Collection<? super E> sink, int most) {
        if (Objects.requireNonNull(sink) == this) throw new IllegalArgumentException();
        int count = 0;
        for (E item; count < most && (item = extract()) != null; count++) sink.add(item);
        return count;
    }
}
