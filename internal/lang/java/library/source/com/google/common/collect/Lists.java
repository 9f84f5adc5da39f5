package com.google.common.collect;

import com.google.common.base.Function;
import com.google.common.base.Preconditions;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

public final class Lists {
    private Lists() {}

    public static <E> ArrayList<E> newArrayList() { return new ArrayList<E>(); }

    @SafeVarargs public static <E> ArrayList<E> newArrayList(E... elements) {
        return new ArrayList<E>(Arrays.asList(elements));
    }

    public static <E> ArrayList<E> newArrayList(Iterable<? extends E> elements) {
        return Lists.<E>newArrayList(elements.iterator());
    }

    public static <E> ArrayList<E> newArrayListWithCapacity(int capacity) { return new ArrayList<E>(capacity); }
    public static <E> ArrayList<E> newArrayListWithExpectedSize(int size) { return new ArrayList<E>(size); }
    public static <E> LinkedList<E> newLinkedList() { return new LinkedList<E>(); }

    public static <E> LinkedList<E> newLinkedList(Iterable<? extends E> elements) {
        return new LinkedList<E>(Lists.<E>newArrayList(elements));
    }

    public static <E> CopyOnWriteArrayList<E> newCopyOnWriteArrayList() { return new CopyOnWriteArrayList<E>(); }

    public static <E> CopyOnWriteArrayList<E> newCopyOnWriteArrayList(Iterable<? extends E> elements) {
        return new CopyOnWriteArrayList<E>(Lists.<E>newArrayList(elements));
    }

    public static <E> ArrayList<E> newArrayList(Iterator<? extends E> elements) {
        ArrayList<E> list = new ArrayList<E>();
        while (elements.hasNext()) list.add(elements.next());
        return list;
    }

    public static <T> List<T> reverse(List<T> list) {
        return new AbstractList<T>() {
            public int size() { return list.size(); }
            public T get(int index) { return list.get(mirrored(index)); }
            public T set(int index, T e) { return list.set(mirrored(index), e); }
            public T remove(int index) { return list.remove(mirrored(index)); }
            public void add(int index, T e) { list.add(size() - Preconditions.checkPositionIndex(index, size()), e); }
            private int mirrored(int index) { return size() - 1 - Preconditions.checkElementIndex(index, size()); }
        };
    }

    public static <F, T> List<T> transform(List<F> list, Function<? super F, ? extends T> function) {
        return new AbstractList<T>() {
            public int size() { return list.size(); }
            public T get(int index) { return function.apply(list.get(index)); }
            public T remove(int index) { return function.apply(list.remove(index)); }
        };
    }

    public static <T> List<List<T>> partition(List<T> list, int length) {
        Preconditions.checkArgument(length > 0);
        return new AbstractList<List<T>>() {
            public int size() { return list.isEmpty() ? 0 : (list.size() - 1) / length + 1; }

            public List<T> get(int index) {
                int from = Preconditions.checkElementIndex(index, size()) * length;
                return list.subList(from, from + Math.min(length, list.size() - from));
            }
        };
    }
}
