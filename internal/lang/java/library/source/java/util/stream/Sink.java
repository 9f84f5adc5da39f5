package java.util.stream;

import java.util.function.Consumer;

/** A stage at work: it takes elements one by one, and passes what it makes of them to the next. */
abstract class Sink<T, R> implements Consumer<T> {
    /** Set when the following stage is added. The last sink has none. */
    Sink<R, ?> next;

    /** Says that no element is to come. */
    void end() { if (next != null) next.end(); }

    /** Whether further elements would be wasted. It is asked only in a pipeline that may stop early. */
    boolean isSated() { return next != null && next.isSated(); }

    /** The end of a pipeline. */
    static <T> Sink<T, T> of(Consumer<? super T> action) {
        return new Sink<T, T>() {
            public void accept(T e) { action.accept(e); }
        };
    }
}
