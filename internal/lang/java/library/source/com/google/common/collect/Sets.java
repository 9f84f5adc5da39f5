package com.google.common.collect;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Supplier;
import java.util.stream.Stream;

public final class Sets {
    private Sets() {}

    public static <E> HashSet<E> newHashSet() { return new HashSet<E>(); }
    public static <E> HashSet<E> newHashSetWithExpectedSize(int size) { return new HashSet<E>(Maps.capacity(size)); }
    public static <E> LinkedHashSet<E> newLinkedHashSet() { return new LinkedHashSet<E>(); }

    public static <E> LinkedHashSet<E> newLinkedHashSet(Iterable<? extends E> elements) {
        return filled(new LinkedHashSet<E>(), elements);
    }

    public static <E extends Comparable> TreeSet<E> newTreeSet() { return new TreeSet<E>(); }

    public static <E extends Comparable> TreeSet<E> newTreeSet(Iterable<? extends E> elements) {
        return filled(new TreeSet<E>(), elements);
    }

    public static <E> TreeSet<E> newTreeSet(Comparator<? super E> order) { return new TreeSet<E>(order); }
    public static <E> Set<E> newConcurrentHashSet() { return ConcurrentHashMap.<E>newKeySet(); }
    public static <E> CopyOnWriteArraySet<E> newCopyOnWriteArraySet() { return new CopyOnWriteArraySet<E>(); }
    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) { return Collections.newSetFromMap(map); }

    @SafeVarargs
    public static <E> HashSet<E> newHashSet(E... elements) {
        return filled(Sets.<E>newHashSetWithExpectedSize(elements.length), Arrays.asList(elements));
    }

    public static <E> HashSet<E> newHashSet(Iterable<? extends E> elements) {
        return elements instanceof Collection
                ? new HashSet<E>((Collection<E>) elements) : filled(new HashSet<E>(), elements);
    }

    private static <E, S extends Set<E>> S filled(S set, Iterable<? extends E> elements) {
        for (E e : elements) set.add(e);
        return set;
    }

    public static <E> SetView<E> intersection(Set<E> a, Set<?> b) {
        return new SetView<E>(() -> a.stream().filter(e -> b.contains(e)));
    }

    public static <E> SetView<E> difference(Set<E> a, Set<?> b) {
        return new SetView<E>(() -> a.stream().filter(e -> !b.contains(e)));
    }

    public static <E> SetView<E> union(Set<? extends E> a, Set<? extends E> b) {
        return new SetView<E>(() -> Stream.<E>concat(a.stream(), difference(b, a).stream()));
    }

    public static <E> SetView<E> symmetricDifference(Set<? extends E> a, Set<? extends E> b) {
        return Sets.<E>union(difference(a, b), difference(b, a));
    }

    /** It follows the sets that it was made from. */
    public static class SetView<E> extends AbstractSet<E> {
        private final Supplier<Stream<E>> elements;

        private SetView(Supplier<Stream<E>> elements) { this.elements = elements; }

        public int size() { return (int) elements.get().count(); }
        public UnmodifiableIterator<E> iterator() { return UnmodifiableIterator.over(elements.get().iterator()); }
        public ImmutableSet<E> immutableCopy() { return ImmutableSet.<E>copyOf(this); }

        public <S extends Set<E>> S copyInto(S set) {
            set.addAll(this);
            return set;
        }
    }
}
