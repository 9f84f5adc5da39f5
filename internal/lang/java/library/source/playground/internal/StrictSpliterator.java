package playground.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;

/** The elements of a collection whose streams notice even a change that the last element brings about. */
public final class StrictSpliterator<T> extends Spliterators.AbstractSpliterator<T> {
    private final Collection<T> collection;
    private final Spliterator<T> elements;
    private int expected = -1;

    public StrictSpliterator(Collection<T> collection, int traits) {
        super(0, traits | SIZED);
        this.collection = collection;
        elements = Spliterators.spliterator(collection, traits);
    }

    public long estimateSize() { return elements.estimateSize(); }
    public Comparator<? super T> getComparator() { return elements.getComparator(); }

    public boolean tryAdvance(Consumer<? super T> action) {
        if (expected < 0) expected = collection.size();
        boolean advanced = elements.tryAdvance(action);
        check();
        return advanced;
    }

    public void forEachRemaining(Consumer<? super T> action) {
        if (expected >= 0) {
            super.forEachRemaining(action);
            return;
        }
        expected = collection.size();
        collection.forEach(action);
        check();
    }

    private void check() { if (collection.size() != expected) throw new ConcurrentModificationException(); }
}
