package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends Collection<E> {
    E get(int index);
    E set(int index, E e);
    boolean add(E e);
    void add(int index, E e);
    E remove(int index);
    boolean remove(Object o);
    boolean addAll(int index, Collection<? extends E> c);
    int indexOf(Object o);
    int lastIndexOf(Object o);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default Spliterator<E> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED); }

    default void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        for (ListIterator<E> it = listIterator(); it.hasNext(); ) it.set(operator.apply(it.next()));
    }

    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        StableSort.sort(sorted, 0, sorted.length, order);
        ListIterator<E> it = listIterator();
        for (Object e : sorted) {
            it.next();
            it.set((E) e);
        }
    }

    static <E> List<E> of() { return (List<E>) ImmutableCollections.ListN.EMPTY; }
    static <E> List<E> of(E only) { return ImmutableCollections.list(new Object[] {only}); }
    @SafeVarargs static <E> List<E> of(E... elements) { return ImmutableCollections.list(elements); }
    static <E> List<E> copyOf(Collection<? extends E> c) { return ImmutableCollections.listCopy(c); }
}
