package java.nio;

public abstract class Buffer {
    private final int capacity;
    private int position, limit, mark = -1;

    Buffer(int capacity) { this.capacity = limit = capacity; }

    public final int capacity() { return capacity; }
    public final int position() { return position; }
    public final int limit() { return limit; }
    public final int remaining() { return limit - position; }
    public final boolean hasRemaining() { return position < limit; }

    private static void check(String name, int value, String boundName, int bound) {
        if (value > bound) throw new IllegalArgumentException(name + " > " + boundName + ": (" + value + " > " + bound + ")");
        if (value < 0) throw new IllegalArgumentException(name + " < 0: (" + value + " < 0)");
    }

    public Buffer position(int newPosition) {
        check("newPosition", newPosition, "limit", limit);
        position = newPosition;
        if (mark > position) mark = -1;
        return this;
    }

    public Buffer limit(int newLimit) {
        check("newLimit", newLimit, "capacity", capacity);
        limit = newLimit;
        return position(Math.min(position, limit));
    }

    public Buffer mark() {
        mark = position;
        return this;
    }

    public Buffer reset() {
        if (mark < 0) throw new InvalidMarkException();
        return position(mark);
    }

    public Buffer rewind() {
        mark = -1;
        return position(0);
    }

    public Buffer clear() { return limit(capacity).rewind(); }
    public Buffer flip() { return limit(position).rewind(); }

    /** Moves past count items, and returns where they begin. */
    final int advance(int count, boolean writing) {
        if (count > remaining()) throw writing ? new BufferOverflowException() : new BufferUnderflowException();
        return (position += count) - count;
    }
}
