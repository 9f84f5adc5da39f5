package java.util;

public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);
    public Iterator<E> iterator() { return listIterator(); }
    public E get(int index) { return before(index).next(); }
    public void add(int index, E e) { listIterator(index).add(e); }

    public E set(int index, E e) {
        ListIterator<E> it = before(index);
        E old = it.next();
        it.set(e);
        return old;
    }

    public E remove(int index) {
        ListIterator<E> it = before(index);
        E old = it.next();
        it.remove();
        return old;
    }

    private ListIterator<E> before(int index) {
        ListIterator<E> it = listIterator(index);
        if (!it.hasNext()) throw new IndexOutOfBoundsException("Index: " + index);
        return it;
    }
}
