package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();
    public abstract int size();
    public boolean isEmpty() { return size() == 0; }
    public boolean add(E e) { throw new UnsupportedOperationException(); }
    public boolean contains(Object o) { return skipPast(iterator(), o); }
    public boolean removeAll(Collection<?> c) { return removeWhere(c, true); }
    public boolean retainAll(Collection<?> c) { return removeWhere(c, false); }

    private static boolean skipPast(Iterator<?> it, Object o) {
        while (it.hasNext()) {
            Object e = it.next();
            if (o == null ? e == null : o.equals(e)) return true;
        }
        return false;
    }

    public boolean remove(Object o) {
        Iterator<E> it = iterator();
        if (!skipPast(it, o)) return false;
        it.remove();
        return true;
    }

    private boolean removeWhere(Collection<?> c, boolean contained) {
        Objects.requireNonNull(c);
        boolean changed = false;
        for (Iterator<E> it = iterator(); it.hasNext(); ) {
            if (c.contains(it.next()) == contained) {
                it.remove();
                changed = true;
            }
        }
        return changed;
    }

    public Object[] toArray() {
        Object[] all = new Object[size()];
        int count = 0;
        for (E e : this) {
            if (count == all.length) all = Arrays.copyOf(all, 2 * count + 1);
            all[count++] = e;
        }
        return count == all.length ? all : Arrays.copyOf(all, count);
    }

    public <T> T[] toArray(T[] array) {
        Object[] all = toArray();
        if (array.length < all.length) array = Arrays.copyOf(array, all.length);
        System.arraycopy(all, 0, array, 0, all.length);
        if (array.length > all.length) array[all.length] = null;
        return array;
    }

    public boolean containsAll(Collection<?> c) {
        for (Object o : c) if (!contains(o)) return false;
        return true;
    }

    public boolean addAll(Collection<? extends E> c) {
        boolean changed = false;
        for (E e : c) changed |= add(e);
        return changed;
    }

    public void clear() {
        for (Iterator<E> it = iterator(); it.hasNext(); it.remove()) it.next();
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (Object e : this) {
            text.append(separator).append(e == this ? "(this Collection)" : e);
            separator = ", ";
        }
        return text.append("]").toString();
    }
}
