package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

public class AtomicIntegerArray implements Serializable {
    private final int[] values;

    public AtomicIntegerArray(int length) { values = new int[length]; }

    public AtomicIntegerArray(int[] initial) {
        this(initial.length);
        System.arraycopy(initial, 0, values, 0, initial.length);
    }

    public final int length() { return values.length; }
    public final int get(int i) { return values[i]; }
    public final void set(int i, int next) { values[i] = next; }
    public final void lazySet(int i, int next) { values[i] = next; }
    public final boolean compareAndSet(int i, int expected, int next) { return compareAndExchange(i, expected, next) == expected; }
    public final boolean weakCompareAndSet(int i, int expected, int next) { return compareAndSet(i, expected, next); }

    public final int compareAndExchange(int i, int expected, int next) {
        int old = values[i];
        if (old == expected) values[i] = next;
        return old;
    }

    public final int getAndSet(int i, int next) {
        int old = values[i];
        values[i] = next;
        return old;
    }

    // Other threads may move while the learner's function runs.
    private int update(int i, IntUnaryOperator function, boolean returnsOld) {
        while (true) {
            int old = values[i], next = function.applyAsInt(old);
            if (compareAndSet(i, old, next)) return returnsOld ? old : next;
        }
    }

    public final int getAndUpdate(int i, IntUnaryOperator function) { return update(i, function, true); }
    public final int updateAndGet(int i, IntUnaryOperator function) { return update(i, function, false); }
    public final int getAndAccumulate(int i, int x, IntBinaryOperator function) { return update(i, old -> function.applyAsInt(old, x), true); }
    public final int accumulateAndGet(int i, int x, IntBinaryOperator function) { return update(i, old -> function.applyAsInt(old, x), false); }
    public final int getAndIncrement(int i) { return values[i]++; }
    public final int getAndDecrement(int i) { return values[i]--; }
    public final int incrementAndGet(int i) { return ++values[i]; }
    public final int decrementAndGet(int i) { return --values[i]; }
    public final int getAndAdd(int i, int delta) { return (values[i] += delta) - delta; }
    public final int addAndGet(int i, int delta) { return values[i] += delta; }
    public String toString() { return Arrays.toString(values); }
}
