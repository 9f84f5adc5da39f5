package java.util;

/** A window on a list, or on another window. Its modCount is the one that it expects of the list beneath. */
class SubList<E> extends AbstractList<E> {
    static final class Indexed<E> extends SubList<E> implements RandomAccess {
        Indexed(AbstractList<E> parent, int from, int to) { super(parent, from, to); }
    }

    private final AbstractList<E> parent;
    private final int offset;
    private int size;

    SubList(AbstractList<E> parent, int from, int to) {
        this.parent = parent;
        offset = from;
        size = to - from;
        modCount = parent.modCount;
    }

    int structuralChanges() { return parent.structuralChanges(); }

    public int size() {
        if (parent.structuralChanges() != modCount) throw new ConcurrentModificationException();
        return size;
    }

    public E get(int index) { return parent.get(element(index)); }
    public E set(int index, E e) { return parent.set(element(index), e); }

    public void add(int index, E e) {
        parent.add(offset + checkPosition(index, size()), e);
        grown(1);
    }

    public E remove(int index) {
        E old = parent.remove(element(index));
        grown(-1);
        return old;
    }

    public boolean addAll(Collection<? extends E> c) { return addAll(size, c); }

    public boolean addAll(int index, Collection<? extends E> c) {
        int count = c.size();
        if (count == 0) return false;
        parent.addAll(offset + checkPosition(index, size()), c);
        grown(count);
        return true;
    }

    protected void removeRange(int from, int to) {
        parent.removeRange(offset + from, offset + to);
        grown(from - to);
    }

    private int element(int index) {
        Objects.checkIndex(index, size);
        size();
        return offset + index;
    }

    private void grown(int by) {
        size += by;
        modCount = parent.modCount;
    }
}
