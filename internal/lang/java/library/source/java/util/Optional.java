package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

public final class Optional<T> {
    private static final Optional<?> EMPTY = new Optional<Object>(null);

    private final T value;

    private Optional(T value) { this.value = value; }

    public static <T> Optional<T> empty() { return (Optional<T>) EMPTY; }
    public static <T> Optional<T> of(T value) { return new Optional<T>(Objects.requireNonNull(value)); }

    public static <T> Optional<T> ofNullable(T value) {
        return value == null ? (Optional<T>) EMPTY : new Optional<T>(value);
    }

    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public T get() { return orElseThrow(); }
    public T orElse(T other) { return value != null ? value : other; }
    public T orElseGet(Supplier<? extends T> other) { return value != null ? value : other.get(); }
    public void ifPresent(Consumer<? super T> action) { if (value != null) action.accept(value); }

    public Optional<T> filter(Predicate<? super T> test) {
        return value == null || test.test(value) ? this : (Optional<T>) EMPTY;
    }

    public Stream<T> stream() { return Stream.ofNullable(value); }
    public boolean equals(Object o) { return o instanceof Optional<?> other && Objects.equals(value, other.value); }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }

    public T orElseThrow() {
        if (value == null) throw new NoSuchElementException("No value present");
        return value;
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> exception) throws X {
        if (value == null) throw exception.get();
        return value;
    }

    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        if (value != null) action.accept(value);
        else otherwise.run();
    }

    public <U> Optional<U> map(Function<? super T, ? extends U> mapper) {
        return Optional.<U>ofNullable(value == null ? null : mapper.apply(value));
    }

    public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> mapper) {
        return (Optional<U>) Objects.<Object>requireNonNull(value == null ? EMPTY : mapper.apply(value));
    }

    public Optional<T> or(Supplier<? extends Optional<? extends T>> other) {
        return value != null ? this : (Optional<T>) Objects.<Object>requireNonNull(other.get());
    }
}
