package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

public final class OptionalInt {
    private static final OptionalInt EMPTY = new OptionalInt(0);

    private final int value;

    private OptionalInt(int value) { this.value = value; }

    public static OptionalInt empty() { return EMPTY; }
    public static OptionalInt of(int value) { return new OptionalInt(value); }

    public boolean isPresent() { return this != EMPTY; }
    public boolean isEmpty() { return this == EMPTY; }
    public int getAsInt() { return orElseThrow(); }
    public int orElse(int other) { return this != EMPTY ? value : other; }
    public int orElseGet(IntSupplier other) { return this != EMPTY ? value : other.getAsInt(); }
    public void ifPresent(IntConsumer action) { if (this != EMPTY) action.accept(value); }
    public IntStream stream() { return this != EMPTY ? IntStream.of(value) : IntStream.empty(); }

    public boolean equals(Object o) {
        return o instanceof OptionalInt other && isEmpty() == other.isEmpty()
                && Integer.compare(value, other.value) == 0;
    }

    public int hashCode() { return Integer.hashCode(value); }
    public String toString() { return this == EMPTY ? "OptionalInt.empty" : "OptionalInt[" + value + "]"; }

    public int orElseThrow() {
        if (this == EMPTY) throw new NoSuchElementException("No value present");
        return value;
    }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> exception) throws X {
        if (this == EMPTY) throw exception.get();
        return value;
    }

    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
        if (this != EMPTY) action.accept(value);
        else otherwise.run();
    }
}
