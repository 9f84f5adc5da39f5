package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);
    public E set(int index, E e) { throw new UnsupportedOperationException(); }
    public void add(int index, E e) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public void clear() { removeRange(0, size()); }
    public Iterator<E> iterator() { return new Cursor(0); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public ListIterator<E> listIterator(int index) { return new Cursor(checkPosition(index, size())); }

    public boolean add(E e) {
        add(size(), e);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> c) {
        int next = checkPosition(index, size());
        for (E e : c) add(next++, e);
        return next > index;
    }

    public int indexOf(Object o) {
        for (ListIterator<E> it = listIterator(); it.hasNext(); ) if (Objects.equals(o,
                it.next())) return it.previousIndex();
        return -1;
    }

    public int lastIndexOf(Object o) {
        for (ListIterator<E> it = listIterator(size()); it.hasPrevious(); ) {
            if (Objects.equals(o, it.previous())) return it.nextIndex();
        }
        return -1;
    }

    protected void removeRange(int from, int to) {
        for (ListIterator<E> it = listIterator(from); from < to; from++) {
            it.next();
            it.remove();
        }
    }

    public List<E> subList(int from, int to) {
        checkRange(from, to, size());
        return this instanceof RandomAccess ? new SubList.Indexed<E>(this, from, to) : new SubList<E>(this, from, to);
    }

    public boolean equals(Object o) {
        if (o == this) return true;
        if (!(o instanceof List<?> other)) return false;
        Iterator<?> theirs = other.iterator();
        for (E e : this) if (!theirs.hasNext() || !Objects.equals(e, theirs.next())) return false;
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E e : this) hash = 31 * hash + (e == null ? 0 : e.hashCode());
        return hash;
    }

    static int checkPosition(int index, int size) {
        if (index < 0 || index > size) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
        return index;
    }

    static void checkRange(int from, int to, int size) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }

    /** What a view of a list compares with its iterators. */
    int structuralChanges() { return modCount; }

    private class Cursor implements ListIterator<E> {
        private int position, last = -1, expected = modCount;

        Cursor(int position) { this.position = position; }

        public boolean hasNext() { return position != size(); }
        public boolean hasPrevious() { return position != 0; }
        public int nextIndex() { return position; }
        public int previousIndex() { return position - 1; }

        public E next() {
            E e = visit(position);
            position++;
            return e;
        }

        public E previous() {
            E e = visit(position - 1);
            position--;
            return e;
        }

        private E visit(int index) {
            check();
            if (index < 0 || index >= size()) throw new NoSuchElementException();
            return get(last = index);
        }

        public void remove() {
            if (last < 0) throw new IllegalStateException();
            check();
            AbstractList.this.remove(last);
            position = last;
            last = -1;
            expected = modCount;
        }

        public void set(E e) {
            if (last < 0) throw new IllegalStateException();
            check();
            AbstractList.this.set(last, e);
            expected = modCount;
        }

        public void add(E e) {
            check();
            AbstractList.this.add(position, e);
            position++;
            last = -1;
            expected = modCount;
        }

        private void check() { if (structuralChanges() != expected) throw new ConcurrentModificationException(); }
    }
}
