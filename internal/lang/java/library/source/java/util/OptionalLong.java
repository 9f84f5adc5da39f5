package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

public final class OptionalLong {
    private static final OptionalLong EMPTY = new OptionalLong(0);

    private final long value;

    private OptionalLong(long value) { this.value = value; }

    public static OptionalLong empty() { return EMPTY; }
    public static OptionalLong of(long value) { return new OptionalLong(value); }

    public boolean isPresent() { return this != EMPTY; }
    public boolean isEmpty() { return this == EMPTY; }
    public long getAsLong() { return orElseThrow(); }
    public long orElse(long other) { return this != EMPTY ? value : other; }
    public long orElseGet(LongSupplier other) { return this != EMPTY ? value : other.getAsLong(); }
    public void ifPresent(LongConsumer action) { if (this != EMPTY) action.accept(value); }
    public LongStream stream() { return this != EMPTY ? LongStream.of(value) : LongStream.empty(); }

    public boolean equals(Object o) {
        return o instanceof OptionalLong other && isEmpty() == other.isEmpty() && Long.compare(value, other.value) == 0;
    }

    public int hashCode() { return Long.hashCode(value); }
    public String toString() { return this == EMPTY ? "OptionalLong.empty" : "OptionalLong[" + value + "]"; }

    public long orElseThrow() {
        if (this == EMPTY) throw new NoSuchElementException("No value present");
        return value;
    }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> exception) throws X {
        if (this == EMPTY) throw exception.get();
        return value;
    }

    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
        if (this != EMPTY) action.accept(value);
        else otherwise.run();
    }
}
