package java.io;

import java.util.Objects;

public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos, mark, count;

    public ByteArrayInputStream(byte[] buf) { this(buf, 0, buf.length); }

    public ByteArrayInputStream(byte[] buf, int offset, int length) {
        this.buf = buf;
        pos = mark = offset;
        count = Math.min(offset + length, buf.length);
    }

    public int read() { return pos < count ? buf[pos++] & 0xff : -1; }

    public int read(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (pos >= count) return -1;
        length = Math.min(length, count - pos);
        System.arraycopy(buf, pos, bytes, offset, length);
        pos += length;
        return length;
    }

    public byte[] readAllBytes() {
        byte[] rest = new byte[available()];
        read(rest, 0, rest.length);
        return rest;
    }

    public int readNBytes(byte[] bytes, int offset, int length) { return Math.max(read(bytes, offset, length), 0); }

    public long skip(long distance) {
        int skipped = (int) Math.max(Math.min(distance, available()), 0);
        pos += skipped;
        return skipped;
    }

    public int available() { return count - pos; }
    public boolean markSupported() { return true; }
    public void mark(int limit) { mark = pos; }
    public void reset() { pos = mark; }
}
