package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

public class AtomicInteger extends Number {
    private int value;

    public AtomicInteger() {}
    public AtomicInteger(int initial) { value = initial; }

    public final int get() { return value; }
    public final void set(int next) { value = next; }
    public final void lazySet(int next) { value = next; }
    public final boolean compareAndSet(int expected, int next) { return compareAndExchange(expected, next) == expected; }
    public final boolean weakCompareAndSet(int expected, int next) { return compareAndSet(expected, next); }

    public final int compareAndExchange(int expected, int next) {
        int old = value;
        if (old == expected) value = next;
        return old;
    }

    public final int getAndSet(int next) {
        int old = value;
        value = next;
        return old;
    }

    // Other threads may move while the learner's function runs.
    private int update(IntUnaryOperator function, boolean returnsOld) {
        while (true) {
            int old = value, next = function.applyAsInt(old);
            if (compareAndSet(old, next)) return returnsOld ? old : next;
        }
    }

    public final int getAndUpdate(IntUnaryOperator function) { return update(function, true); }
    public final int updateAndGet(IntUnaryOperator function) { return update(function, false); }
    public final int getAndAccumulate(int x, IntBinaryOperator function) { return update(old -> function.applyAsInt(old, x), true); }
    public final int accumulateAndGet(int x, IntBinaryOperator function) { return update(old -> function.applyAsInt(old, x), false); }
    public final int getAndIncrement() { return value++; }
    public final int getAndDecrement() { return value--; }
    public final int incrementAndGet() { return ++value; }
    public final int decrementAndGet() { return --value; }
    public final int getAndAdd(int delta) { return (value += delta) - delta; }
    public final int addAndGet(int delta) { return value += delta; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}
