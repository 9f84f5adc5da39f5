package com.google.common.collect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.Collector;
import java.util.stream.Collectors;

public class ImmutableList<E> extends ImmutableCollection<E> implements List<E>, RandomAccess {
    private ImmutableList(List<E> owned) { super(Collections.unmodifiableList(owned)); }

    public static <E> ImmutableList<E> of(E only) { return new ImmutableList<E>(Collections.singletonList(only)); }
    @SafeVarargs public static <E> ImmutableList<E> of(E... elements) { return copyOf(elements); }
    public static <E> ImmutableList<E> copyOf(E[] elements) { return ImmutableList.<E>copyOf(Arrays.asList(elements)); }

    public static <E> ImmutableList<E> copyOf(Iterable<? extends E> elements) {
        return new ImmutableList<E>(Lists.<E>newArrayList(elements));
    }

    public static <E> Builder<E> builder() { return new Builder<E>(); }

    public static <E> Collector<E, ?, ImmutableList<E>> toImmutableList() {
        return Collectors.collectingAndThen(Collectors.<E>toList(), all -> new ImmutableList<E>(all));
    }

    private List<E> list() { return (List<E>) elements; }

    public E get(int index) { return list().get(index); }
    public int indexOf(Object o) { return list().indexOf(o); }
    public int lastIndexOf(Object o) { return list().lastIndexOf(o); }
    public ListIterator<E> listIterator() { return list().listIterator(); }
    public ListIterator<E> listIterator(int index) { return list().listIterator(index); }
    public ImmutableList<E> subList(int from, int to) { return new ImmutableList<E>(list().subList(from, to)); }
    public ImmutableList<E> reverse() { return new ImmutableList<E>(Lists.reverse(list())); }
    public E set(int index, E e) { throw new UnsupportedOperationException(); }
    public void add(int index, E e) { throw new UnsupportedOperationException(); }
    public boolean addAll(int index, Collection<? extends E> c) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }

    public static final class Builder<E> {
        private final List<E> added = new ArrayList<E>();

        public Builder() {}

        public Builder<E> add(E e) { return addAll(Collections.singletonList(e)); }
        @SafeVarargs public final Builder<E> add(E... elements) { return addAll(Arrays.asList(elements)); }
        public ImmutableList<E> build() { return ImmutableList.<E>copyOf(added); }

        public Builder<E> addAll(Iterable<? extends E> elements) {
            for (E e : elements) added.add(Objects.requireNonNull(e));
            return this;
        }
    }
}
