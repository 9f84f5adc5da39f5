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

    public static <E> ImmutableList<E> of() { return listed(); }
    public static <E> ImmutableList<E> of(E e1) { return listed(e1); }
    public static <E> ImmutableList<E> of(E e1, E e2) { return listed(e1, e2); }
    public static <E> ImmutableList<E> of(E e1, E e2, E e3) { return listed(e1, e2, e3); }
    public static <E> ImmutableList<E> of(E e1, E e2, E e3, E e4) { return listed(e1, e2, e3, e4); }
    public static <E> ImmutableList<E> of(E e1, E e2, E e3, E e4, E e5) { return listed(e1, e2, e3, e4, e5); }
    public static <E> ImmutableList<E> of(E e1, E e2, E e3, E e4, E e5, E e6) { return listed(e1, e2, e3, e4, e5, e6); }

    public static <E> ImmutableList<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return listed(e1, e2, e3, e4, e5, e6, e7);
    }

    public static <E> ImmutableList<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return listed(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    public static <E> ImmutableList<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return listed(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    public static <E> ImmutableList<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return listed(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }

    public static <E> ImmutableList<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10, E e11) {
        return listed(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11);
    }

    @SafeVarargs
    public static <E> ImmutableList<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10, E e11, E e12,
            E... others) {
        return new Builder<E>().add(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12).add(others).build();
    }

    @SafeVarargs private static <E> ImmutableList<E> listed(E... elements) { return copyOf(elements); }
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
    public UnmodifiableListIterator<E> listIterator() { return listIterator(0); }
    public ImmutableList<E> subList(int from, int to) { return new ImmutableList<E>(list().subList(from, to)); }
    public ImmutableList<E> reverse() { return new ImmutableList<E>(Lists.reverse(list())); }
    public E set(int index, E e) { throw new UnsupportedOperationException(); }
    public void add(int index, E e) { throw new UnsupportedOperationException(); }
    public boolean addAll(int index, Collection<? extends E> c) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }

    public UnmodifiableListIterator<E> listIterator(int index) {
        ListIterator<E> it = list().listIterator(index);
        return new UnmodifiableListIterator<E>() {
            public boolean hasNext() { return it.hasNext(); }
            public E next() { return it.next(); }
            public boolean hasPrevious() { return it.hasPrevious(); }
            public E previous() { return it.previous(); }
            public int nextIndex() { return it.nextIndex(); }
            public int previousIndex() { return it.previousIndex(); }
        };
    }

    public static final class Builder<E> {
        private final List<E> added = new ArrayList<E>();

        public Builder() {}

        public Builder<E> add(E e) { return addAll(Collections.singletonList(e)); }
        public Builder<E> add(E... elements) { return addAll(Arrays.asList(elements)); }
        public ImmutableList<E> build() { return ImmutableList.<E>copyOf(added); }

        public Builder<E> addAll(Iterable<? extends E> elements) {
            for (E e : elements) added.add(Objects.requireNonNull(e));
            return this;
        }
    }
}
