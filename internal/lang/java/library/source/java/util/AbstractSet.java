package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object o) {
        try {
            return o == this || o instanceof Set<?> other && other.size() == size() && containsAll(other);
        } catch (ClassCastException | NullPointerException foreign) {
            return false;
        }
    }

    public int hashCode() {
        int sum = 0;
        for (E e : this) if (e != null) sum += e.hashCode();
        return sum;
    }

    public boolean removeAll(Collection<?> c) {
        if (size() <= Objects.requireNonNull(c).size()) return super.removeAll(c);
        boolean changed = false;
        for (Object o : c) changed |= remove(o);
        return changed;
    }
}
