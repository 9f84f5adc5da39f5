package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

public final class OptionalDouble {
    private static final OptionalDouble EMPTY = new OptionalDouble(0);

    private final double value;

    private OptionalDouble(double value) { this.value = value; }

    public static OptionalDouble empty() { return EMPTY; }
    public static OptionalDouble of(double value) { return new OptionalDouble(value); }

    public boolean isPresent() { return this != EMPTY; }
    public boolean isEmpty() { return this == EMPTY; }
    public double getAsDouble() { return orElseThrow(); }
    public double orElse(double other) { return this != EMPTY ? value : other; }
    public double orElseGet(DoubleSupplier other) { return this != EMPTY ? value : other.getAsDouble(); }
    public void ifPresent(DoubleConsumer action) { if (this != EMPTY) action.accept(value); }
    public DoubleStream stream() { return this != EMPTY ? DoubleStream.of(value) : DoubleStream.empty(); }

    public boolean equals(Object o) {
        return o instanceof OptionalDouble other && isEmpty() == other.isEmpty()
                && Double.compare(value, other.value) == 0;
    }

    public int hashCode() { return Double.hashCode(value); }
    public String toString() { return this == EMPTY ? "OptionalDouble.empty" : "OptionalDouble[" + value + "]"; }

    public double orElseThrow() {
        if (this == EMPTY) throw new NoSuchElementException("No value present");
        return value;
    }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> exception) throws X {
        if (this == EMPTY) throw exception.get();
        return value;
    }

    public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
        if (this != EMPTY) action.accept(value);
        else otherwise.run();
    }
}
