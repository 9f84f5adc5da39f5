package java.nio;

import java.util.Objects;

public final class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
    private final byte[] bytes;
    private final int offset;
    private boolean littleEndian, direct, readOnly;

    private ByteBuffer(byte[] bytes, int offset, int capacity) {
        super(capacity);
        this.bytes = bytes;
        this.offset = offset;
    }

    public static ByteBuffer wrap(byte[] array) { return new ByteBuffer(array, 0, array.length); }

    public static ByteBuffer wrap(byte[] bytes, int offset, int length) {
        if (offset < 0 || length < 0 || length > bytes.length - offset) throw new IndexOutOfBoundsException();
        return wrap(bytes).limit(offset + length).position(offset);
    }

    public static ByteBuffer allocate(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("capacity < 0: (" + capacity + " < 0)");
        return wrap(new byte[capacity]);
    }

    public static ByteBuffer allocateDirect(int capacity) {
        ByteBuffer buffer = allocate(capacity);
        buffer.direct = true;
        return buffer;
    }

    public ByteBuffer position(int newPosition) { return (ByteBuffer) super.position(newPosition); }
    public ByteBuffer limit(int newLimit) { return (ByteBuffer) super.limit(newLimit); }
    public ByteBuffer mark() { return (ByteBuffer) super.mark(); }
    public ByteBuffer reset() { return (ByteBuffer) super.reset(); }
    public ByteBuffer rewind() { return (ByteBuffer) super.rewind(); }
    public ByteBuffer clear() { return (ByteBuffer) super.clear(); }
    public ByteBuffer flip() { return (ByteBuffer) super.flip(); }

    public ByteBuffer slice() { return slice(position(), remaining()); }
    public ByteBuffer slice(int index, int length) { return view(Objects.checkFromIndexSize(index, length, limit()), length); }
    public ByteBuffer duplicate() { return view(0, capacity()).limit(limit()).position(position()); }

    private ByteBuffer view(int index, int length) {
        ByteBuffer view = new ByteBuffer(bytes, offset + index, length);
        view.direct = direct;
        view.readOnly = readOnly;
        return view;
    }

    public ByteBuffer asReadOnlyBuffer() {
        ByteBuffer view = duplicate();
        view.readOnly = true;
        return view;
    }

    public ByteBuffer compact() {
        byte[] rest = new byte[remaining()];
        return get(rest).clear().put(rest);
    }

    public boolean isDirect() { return direct; }
    public boolean isReadOnly() { return readOnly; }
    public boolean hasArray() { return !direct && !readOnly; }
    public int arrayOffset() { return offset; }
    public ByteOrder order() { return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN; }

    public ByteBuffer order(ByteOrder order) {
        littleEndian = order != ByteOrder.BIG_ENDIAN;
        return this;
    }

    public byte[] array() {
        if (direct) throw new UnsupportedOperationException();
        return writable();
    }

    private byte[] writable() {
        if (readOnly) throw new ReadOnlyBufferException();
        return bytes;
    }

    private int locate(int index, int size) {
        if (index < 0 || size > limit() - index) throw new IndexOutOfBoundsException();
        return offset + index;
    }

    private long read(int size) { return read(advance(size, false), size); }
    private ByteBuffer write(int size, long value) { return write(readOnly ? 0 : advance(size, true), size, value); }

    private long read(int index, int size) {
        long value = 0;
        for (int i = 0, at = locate(index, size); i < size; i++) value = value << 8 | bytes[at + (littleEndian ? size - 1 - i : i)] & 0xff;
        return value;
    }

    private ByteBuffer write(int index, int size, long value) {
        byte[] target = writable();
        for (int i = 0, at = locate(index, size); i < size; i++) target[at + (littleEndian ? i : size - 1 - i)] = (byte) (value >> 8 * i);
        return this;
    }

    public ByteBuffer get(byte[] target) { return get(target, 0, target.length); }
    public ByteBuffer put(byte[] source) { return put(source, 0, source.length); }

    public ByteBuffer get(byte[] target, int at, int length) {
        Objects.checkFromIndexSize(at, length, target.length);
        System.arraycopy(bytes, offset + advance(length, false), target, at, length);
        return this;
    }

    public ByteBuffer put(byte[] source, int at, int length) {
        Objects.checkFromIndexSize(at, length, source.length);
        System.arraycopy(source, at, writable(), offset + advance(length, true), length);
        return this;
    }

    public ByteBuffer put(ByteBuffer source) {
        put(source.bytes, source.offset + source.position(), source.remaining());
        source.position(source.limit());
        return this;
    }

    public byte get() { return (byte) read(1); }
    public byte get(int index) { return (byte) read(index, 1); }
    public char getChar() { return (char) read(2); }
    public char getChar(int index) { return (char) read(index, 2); }
    public short getShort() { return (short) read(2); }
    public short getShort(int index) { return (short) read(index, 2); }
    public int getInt() { return (int) read(4); }
    public int getInt(int index) { return (int) read(index, 4); }
    public long getLong() { return read(8); }
    public long getLong(int index) { return read(index, 8); }
    public float getFloat() { return Float.intBitsToFloat(getInt()); }
    public float getFloat(int index) { return Float.intBitsToFloat(getInt(index)); }
    public double getDouble() { return Double.longBitsToDouble(getLong()); }
    public double getDouble(int index) { return Double.longBitsToDouble(getLong(index)); }

    public ByteBuffer put(byte value) { return write(1, value); }
    public ByteBuffer put(int index, byte value) { return write(index, 1, value); }
    public ByteBuffer putChar(char value) { return write(2, value); }
    public ByteBuffer putChar(int index, char value) { return write(index, 2, value); }
    public ByteBuffer putShort(short value) { return write(2, value); }
    public ByteBuffer putShort(int index, short value) { return write(index, 2, value); }
    public ByteBuffer putInt(int value) { return write(4, value); }
    public ByteBuffer putInt(int index, int value) { return write(index, 4, value); }
    public ByteBuffer putLong(long value) { return write(8, value); }
    public ByteBuffer putLong(int index, long value) { return write(index, 8, value); }
    public ByteBuffer putFloat(float value) { return putInt(Float.floatToRawIntBits(value)); }
    public ByteBuffer putFloat(int index, float value) { return putInt(index, Float.floatToRawIntBits(value)); }
    public ByteBuffer putDouble(double value) { return putLong(Double.doubleToRawLongBits(value)); }
    public ByteBuffer putDouble(int index, double value) { return putLong(index, Double.doubleToRawLongBits(value)); }

    public int compareTo(ByteBuffer other) {
        for (int i = 0; i < Math.min(remaining(), other.remaining()); i++) {
            int difference = get(position() + i) - other.get(other.position() + i);
            if (difference != 0) return difference;
        }
        return remaining() - other.remaining();
    }

    public boolean equals(Object other) { return other instanceof ByteBuffer that && compareTo(that) == 0; }

    public int hashCode() {
        int hash = 1;
        for (int i = limit() - 1; i >= position(); i--) hash = 31 * hash + get(i);
        return hash;
    }

    public String toString() {
        return "java.nio." + (direct ? "Direct" : "Heap") + "ByteBuffer" + (readOnly ? "R" : "") + "[pos=" + position() + " lim=" + limit()
            + " cap=" + capacity() + "]";
    }
}
