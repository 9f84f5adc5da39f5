package java.util;

public interface Set<E> extends Collection<E> {
    default Spliterator<E> spliterator() { return Spliterators.spliterator(this, Spliterator.DISTINCT); }

    static <E> Set<E> of(E only) { return new ImmutableCollections.SetN<E>(new Object[] {only}); }
    @SafeVarargs static <E> Set<E> of(E... elements) { return new ImmutableCollections.SetN<E>(elements); }

    static <E> Set<E> copyOf(Collection<? extends E> c) {
        if (c instanceof ImmutableCollections.SetN) return (Set<E>) c;
        return new ImmutableCollections.SetN<E>(new HashSet<E>(c).toArray());
    }
}
