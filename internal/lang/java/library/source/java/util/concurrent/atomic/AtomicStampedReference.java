package java.util.concurrent.atomic;

public class AtomicStampedReference<V> {
    private V reference;
    private int stamp;

    public AtomicStampedReference(V reference, int stamp) { store(reference, stamp); }

    private boolean store(V reference, int stamp) {
        this.reference = reference;
        this.stamp = stamp;
        return true;
    }

    public V get(int[] holder) {
        holder[0] = stamp;
        return reference;
    }

    public boolean compareAndSet(V expected, V next, int expectedStamp, int nextStamp) {
        return reference == expected && stamp == expectedStamp && store(next, nextStamp);
    }

    public boolean attemptStamp(V expected, int nextStamp) { return reference == expected && store(expected, nextStamp); }
    public void set(V reference, int stamp) { store(reference, stamp); }
    public V getReference() { return reference; }
    public int getStamp() { return stamp; }
}
