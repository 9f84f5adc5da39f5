package java.util.concurrent.atomic;

public class AtomicMarkableReference<V> {
    private V reference;
    private boolean mark;

    public AtomicMarkableReference(V reference, boolean mark) { store(reference, mark); }

    private boolean store(V reference, boolean mark) {
        this.reference = reference;
        this.mark = mark;
        return true;
    }

    public V get(boolean[] holder) {
        holder[0] = mark;
        return reference;
    }

    public boolean compareAndSet(V expected, V next, boolean expectedMark, boolean nextMark) {
        return reference == expected && mark == expectedMark && store(next, nextMark);
    }

    public boolean attemptMark(V expected, boolean nextMark) { return reference == expected && store(expected, nextMark); }
    public void set(V reference, boolean mark) { store(reference, mark); }
    public V getReference() { return reference; }
    public boolean isMarked() { return mark; }
}
