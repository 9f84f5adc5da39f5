package java.util.concurrent.atomic;

import java.io.Serializable;

public class AtomicBoolean implements Serializable {
    private boolean value;

    public AtomicBoolean() {}
    public AtomicBoolean(boolean initial) { value = initial; }

    public final boolean get() { return value; }
    public final void set(boolean next) { value = next; }
    public final void lazySet(boolean next) { value = next; }
    public final boolean compareAndSet(boolean expected, boolean next) { return compareAndExchange(expected, next) == expected; }
    public boolean weakCompareAndSet(boolean expected, boolean next) { return compareAndSet(expected, next); }

    public final boolean compareAndExchange(boolean expected, boolean next) {
        boolean old = value;
        if (old == expected) value = next;
        return old;
    }

    public final boolean getAndSet(boolean next) {
        boolean old = value;
        value = next;
        return old;
    }

    public String toString() { return String.valueOf(value); }
}
