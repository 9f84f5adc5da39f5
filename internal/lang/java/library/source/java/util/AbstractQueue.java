package java.util;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public E remove() { return present(poll()); }
    public E element() { return present(peek()); }
    public void clear() { while (poll() != null) {} }

    public boolean add(E e) {
        if (!offer(e)) throw new IllegalStateException("Queue full");
        return true;
    }

    public boolean addAll(Collection<? extends E> c) {
        if (Objects.requireNonNull(c) == this) throw new IllegalArgumentException();
        return super.addAll(c);
    }

    private E present(E e) {
        if (e == null) throw new NoSuchElementException();
        return e;
    }
}
