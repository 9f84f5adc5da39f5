package java.util.concurrent;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.PriorityQueue;
import playground.internal.Waiters;

/** An unbounded heap whose first item may not be due yet. Comparing runs the learner's code, hence the monitor. */
abstract class PriorityBlocking<E> extends AbstractBlockingQueue<E> {
    final PriorityQueue<E> heap;
    private final Waiters takers = new Waiters();
    private Thread watcher; // the one taker that has set a timer for the first item

    PriorityBlocking(PriorityQueue<E> heap) { this.heap = heap; }

    /** The nanoseconds until an item may be taken. */
    long delay(E item) { return 0; }

    final boolean insert(E item) {
        synchronized (heap) {
            heap.add(item);
            if (heap.peek() == item) watcher = null;
        }
        if (watcher == null) takers.wakeOne();
        return true;
    }

    final boolean insert(E item, long nanos) { return offer(item); }

    final E extract() {
        synchronized (heap) {
            return heap.isEmpty() || delay(heap.peek()) > 0 ? null : heap.poll();
        }
    }

    final E extract(long nanos) throws InterruptedException {
        Waiters.checkInterrupt();
        try {
            while (true) {
                long delay;
                synchronized (heap) {
                    delay = heap.isEmpty() ? Waiters.FOREVER : delay(heap.peek());
                    if (delay <= 0) return heap.poll();
                }
                if (nanos <= 0) return null;
                if (delay >= nanos || watcher != null) {
                    nanos = takers.await(this, nanos);
                } else {
                    long waited = delay - watch(delay);
                    if (nanos != Waiters.FOREVER) nanos -= waited;
                }
            }
        } finally {
            if (watcher == null && heap.size() > takers.woken()) takers.wakeOne();
        }
    }

    private long watch(long delay) throws InterruptedException {
        watcher = Thread.currentThread();
        try {
            return takers.await(this, delay);
        } finally {
            if (watcher == Thread.currentThread()) watcher = null;
        }
    }

    public void put(E item) { offer(item); }
    public boolean offer(E item, long timeout, TimeUnit unit) { return offer(item); }
    public int remainingCapacity() { return Integer.MAX_VALUE; }
    public E peek() { synchronized (heap) { return heap.peek(); } }
    public int size() { synchronized (heap) { return heap.size(); } }
    public boolean remove(Object item) { synchronized (heap) { return heap.remove(item); } }
    public void clear() { synchronized (heap) { heap.clear(); } }

    public Iterator<E> iterator() {
        Iterator<E> copy;
        synchronized (heap) {
            copy = new ArrayList<>(heap).iterator();
        }
        return new Iterator<E>() {
            private E last;

            public boolean hasNext() { return copy.hasNext(); }
            public E next() { return last = copy.next(); }

            public void remove() {
                if (last == null) throw new IllegalStateException();
                synchronized (heap) {
                    Iterator<E> items = heap.iterator();
                    while (last != null && items.hasNext()) {
                        if (items.next() != last) continue;
                        items.remove();
                        last = null;
                    }
                }
                last = null;
            }
        };
    }
}
