package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReferenceArray<V> implements Serializable {
    private final V[] values;

    public AtomicReferenceArray(int length) { values = (V[]) new Object[length]; }

    public AtomicReferenceArray(V[] initial) {
        this(initial.length);
        System.arraycopy(initial, 0, values, 0, initial.length);
    }

    public final int length() { return values.length; }
    public final V get(int i) { return values[i]; }
    public final void set(int i, V next) { values[i] = next; }
    public final void lazySet(int i, V next) { values[i] = next; }
    public final boolean compareAndSet(int i, V expected, V next) { return compareAndExchange(i, expected, next) == expected; }
    public final boolean weakCompareAndSet(int i, V expected, V next) { return compareAndSet(i, expected, next); }

    public final V compareAndExchange(int i, V expected, V next) {
        V old = values[i];
        if (old == expected) values[i] = next;
        return old;
    }

    public final V getAndSet(int i, V next) {
        V old = values[i];
        values[i] = next;
        return old;
    }

    // Other threads may move while the learner's function runs.
    private V update(int i, UnaryOperator<V> function, boolean returnsOld) {
        while (true) {
            V old = values[i], next = function.apply(old);
            if (compareAndSet(i, old, next)) return returnsOld ? old : next;
        }
    }

    public final V getAndUpdate(int i, UnaryOperator<V> function) { return update(i, function, true); }
    public final V updateAndGet(int i, UnaryOperator<V> function) { return update(i, function, false); }
    public final V getAndAccumulate(int i, V x, BinaryOperator<V> function) { return update(i, old -> function.apply(old, x), true); }
    public final V accumulateAndGet(int i, V x, BinaryOperator<V> function) { return update(i, old -> function.apply(old, x), false); }
    public String toString() { return Arrays.toString(values); }
}
