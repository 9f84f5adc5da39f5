package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}
    public AtomicReference(V initial) { value = initial; }

    public final V get() { return value; }
    public final void set(V next) { value = next; }
    public final void lazySet(V next) { value = next; }
    public final boolean compareAndSet(V expected, V next) { return compareAndExchange(expected, next) == expected; }
    public final boolean weakCompareAndSet(V expected, V next) { return compareAndSet(expected, next); }

    public final V compareAndExchange(V expected, V next) {
        V old = value;
        if (old == expected) value = next;
        return old;
    }

    public final V getAndSet(V next) {
        V old = value;
        value = next;
        return old;
    }

    // Other threads may move while the learner's function runs.
    private V update(UnaryOperator<V> function, boolean returnsOld) {
        while (true) {
            V old = value, next = function.apply(old);
            if (compareAndSet(old, next)) return returnsOld ? old : next;
        }
    }

    public final V getAndUpdate(UnaryOperator<V> function) { return update(function, true); }
    public final V updateAndGet(UnaryOperator<V> function) { return update(function, false); }
    public final V getAndAccumulate(V x, BinaryOperator<V> function) { return update(old -> function.apply(old, x), true); }
    public final V accumulateAndGet(V x, BinaryOperator<V> function) { return update(old -> function.apply(old, x), false); }
    public String toString() { return String.valueOf(value); }
}
