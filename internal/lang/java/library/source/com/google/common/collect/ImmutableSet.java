package com.google.common.collect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collector;
import java.util.stream.Collectors;

public class ImmutableSet<E> extends ImmutableCollection<E> implements Set<E> {
    private ImmutableSet(Set<E> owned) { super(Collections.unmodifiableSet(owned)); }

    public static <E> ImmutableSet<E> of() { return listed(); }
    public static <E> ImmutableSet<E> of(E e1) { return listed(e1); }
    public static <E> ImmutableSet<E> of(E e1, E e2) { return listed(e1, e2); }
    public static <E> ImmutableSet<E> of(E e1, E e2, E e3) { return listed(e1, e2, e3); }
    public static <E> ImmutableSet<E> of(E e1, E e2, E e3, E e4) { return listed(e1, e2, e3, e4); }
    public static <E> ImmutableSet<E> of(E e1, E e2, E e3, E e4, E e5) { return listed(e1, e2, e3, e4, e5); }

    @SafeVarargs
    public static <E> ImmutableSet<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E... others) {
        return new Builder<E>().add(e1, e2, e3, e4, e5, e6).add(others).build();
    }

    @SafeVarargs private static <E> ImmutableSet<E> listed(E... elements) { return copyOf(elements); }
    public static <E> ImmutableSet<E> copyOf(E[] elements) { return ImmutableSet.<E>copyOf(Arrays.asList(elements)); }

    public static <E> ImmutableSet<E> copyOf(Iterable<? extends E> elements) {
        return new ImmutableSet<E>(Sets.<E>newLinkedHashSet(elements));
    }

    public static <E> Builder<E> builder() { return new Builder<E>(); }

    public static <E> Collector<E, ?, ImmutableSet<E>> toImmutableSet() {
        return Collectors.collectingAndThen(Collectors.<E>toList(), all -> ImmutableSet.<E>copyOf(all));
    }

    public static class Builder<E> {
        private final List<E> added = new ArrayList<E>();

        public Builder() {}

        public Builder<E> add(E e) { return addAll(Collections.singletonList(e)); }
        public Builder<E> add(E... elements) { return addAll(Arrays.asList(elements)); }
        public ImmutableSet<E> build() { return ImmutableSet.<E>copyOf(added); }

        public Builder<E> addAll(Iterable<? extends E> elements) {
            for (E e : elements) added.add(Objects.requireNonNull(e));
            return this;
        }
    }
}
