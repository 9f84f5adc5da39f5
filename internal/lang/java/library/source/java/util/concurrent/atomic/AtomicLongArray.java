package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

public class AtomicLongArray implements Serializable {
    private final long[] values;

    public AtomicLongArray(int length) { values = new long[length]; }

    public AtomicLongArray(long[] initial) {
        this(initial.length);
        System.arraycopy(initial, 0, values, 0, initial.length);
    }

    public final int length() { return values.length; }
    public final long get(int i) { return values[i]; }
    public final void set(int i, long next) { values[i] = next; }
    public final void lazySet(int i, long next) { values[i] = next; }
    public final boolean compareAndSet(int i, long expected, long next) { return compareAndExchange(i, expected, next) == expected; }
    public final boolean weakCompareAndSet(int i, long expected, long next) { return compareAndSet(i, expected, next); }

    public final long compareAndExchange(int i, long expected, long next) {
        long old = values[i];
        if (old == expected) values[i] = next;
        return old;
    }

    public final long getAndSet(int i, long next) {
        long old = values[i];
        values[i] = next;
        return old;
    }

    // Other threads may move while the learner's function runs.
    private long update(int i, LongUnaryOperator function, boolean returnsOld) {
        while (true) {
            long old = values[i], next = function.applyAsLong(old);
            if (compareAndSet(i, old, next)) return returnsOld ? old : next;
        }
    }

    public final long getAndUpdate(int i, LongUnaryOperator function) { return update(i, function, true); }
    public final long updateAndGet(int i, LongUnaryOperator function) { return update(i, function, false); }
    public final long getAndAccumulate(int i, long x, LongBinaryOperator function) { return update(i, old -> function.applyAsLong(old, x), true); }
    public final long accumulateAndGet(int i, long x, LongBinaryOperator function) { return update(i, old -> function.applyAsLong(old, x), false); }
    public final long getAndIncrement(int i) { return values[i]++; }
    public final long getAndDecrement(int i) { return values[i]--; }
    public final long incrementAndGet(int i) { return ++values[i]; }
    public final long decrementAndGet(int i) { return --values[i]; }
    public final long getAndAdd(int i, long delta) { return (values[i] += delta) - delta; }
    public long addAndGet(int i, long delta) { return values[i] += delta; }
    public String toString() { return Arrays.toString(values); }
}
