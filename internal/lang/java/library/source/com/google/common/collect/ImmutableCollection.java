package com.google.common.collect;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Predicate;

public abstract class ImmutableCollection<E> extends AbstractCollection<E> implements Serializable {
    /** A view that refuses changes. */
    final Collection<E> elements;

    ImmutableCollection(Collection<E> elements) {
        for (E e : elements) Objects.requireNonNull(e);
        this.elements = elements;
    }

    public int size() { return elements.size(); }
    public boolean contains(Object o) { return elements.contains(o); }
    public UnmodifiableIterator<E> iterator() { return UnmodifiableIterator.over(elements.iterator()); }
    public ImmutableList<E> asList() { return ImmutableList.<E>copyOf(elements); }
    public boolean equals(Object o) { return elements.equals(o); }
    public int hashCode() { return elements.hashCode(); }
    public boolean addAll(Collection<? extends E> c) { throw new UnsupportedOperationException(); }
    public boolean remove(Object o) { throw new UnsupportedOperationException(); }
    public boolean removeAll(Collection<?> c) { throw new UnsupportedOperationException(); }
    public boolean retainAll(Collection<?> c) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }
}
