package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() { this(32); }

    public ByteArrayOutputStream(int size) {
        if (size < 0) throw new IllegalArgumentException("Negative initial size: " + size);
        buf = new byte[size];
    }

    private byte[] copy(int size) {
        byte[] copy = new byte[size];
        System.arraycopy(buf, 0, copy, 0, count);
        return copy;
    }

    public void write(int b) {
        if (count == buf.length) buf = copy(count * 2 + 1);
        buf[count++] = (byte) b;
    }

    public void write(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (count + length > buf.length) buf = copy(count * 2 + length);
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }
    public void writeTo(OutputStream out) throws IOException { out.write(buf, 0, count); }
    public void reset() { count = 0; }
    public int size() { return count; }
    public byte[] toByteArray() { return copy(count); }
    public String toString() { return new String(buf, 0, count); }
    public String toString(String charset) throws UnsupportedEncodingException { return new String(buf, 0, count, charset); }
    public String toString(Charset charset) { return new String(buf, 0, count, charset); }
}
