package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

public class AtomicLong extends Number {
    private long value;

    public AtomicLong() {}
    public AtomicLong(long initial) { value = initial; }

    public final long get() { return value; }
    public final void set(long next) { value = next; }
    public final void lazySet(long next) { value = next; }
    public final boolean compareAndSet(long expected, long next) { return compareAndExchange(expected, next) == expected; }
    public final boolean weakCompareAndSet(long expected, long next) { return compareAndSet(expected, next); }

    public final long compareAndExchange(long expected, long next) {
        long old = value;
        if (old == expected) value = next;
        return old;
    }

    public final long getAndSet(long next) {
        long old = value;
        value = next;
        return old;
    }

    // Other threads may move while the learner's function runs.
    private long update(LongUnaryOperator function, boolean returnsOld) {
        while (true) {
            long old = value, next = function.applyAsLong(old);
            if (compareAndSet(old, next)) return returnsOld ? old : next;
        }
    }

    public final long getAndUpdate(LongUnaryOperator function) { return update(function, true); }
    public final long updateAndGet(LongUnaryOperator function) { return update(function, false); }
    public final long getAndAccumulate(long x, LongBinaryOperator function) { return update(old -> function.applyAsLong(old, x), true); }
    public final long accumulateAndGet(long x, LongBinaryOperator function) { return update(old -> function.applyAsLong(old, x), false); }
    public final long getAndIncrement() { return value++; }
    public final long getAndDecrement() { return value--; }
    public final long incrementAndGet() { return ++value; }
    public final long decrementAndGet() { return --value; }
    public final long getAndAdd(long delta) { return (value += delta) - delta; }
    public final long addAndGet(long delta) { return value += delta; }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}
