package java.io;

import java.util.Objects;

public abstract class InputStream implements Closeable {
    public InputStream() {}

    public static InputStream nullInputStream() { return new ByteArrayInputStream(new byte[0]); }

    public abstract int read() throws IOException;
    public int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        for (int i = 0; i < length; i++) {
            int b = read();
            if (b < 0) return i == 0 ? -1 : i;
            bytes[offset + i] = (byte) b;
        }
        return length;
    }

    public byte[] readAllBytes() throws IOException { return readNBytes(Integer.MAX_VALUE); }

    public byte[] readNBytes(int limit) throws IOException {
        if (limit < 0) throw new IllegalArgumentException("len < 0");
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        copy(all, limit);
        return all.toByteArray();
    }

    public int readNBytes(byte[] bytes, int offset, int length) throws IOException {
        byte[] found = readNBytes(length);
        System.arraycopy(found, 0, bytes, offset, found.length);
        return found.length;
    }

    private long copy(OutputStream out, long limit) throws IOException {
        byte[] chunk = new byte[(int) Math.min(limit, 512)];
        long copied = 0;
        for (int count; copied < limit && (count = read(chunk, 0, (int) Math.min(chunk.length, limit - copied))) >= 0; copied += count) {
            out.write(chunk, 0, count);
        }
        return copied;
    }

    public long transferTo(OutputStream out) throws IOException { return copy(out, Long.MAX_VALUE); }
    public long skip(long count) throws IOException { return copy(OutputStream.nullOutputStream(), Math.max(count, 0)); }

    public void skipNBytes(long count) throws IOException {
        if (skip(count) < count) throw new EOFException();
    }

    public int available() throws IOException { return 0; }
    public boolean markSupported() { return false; }
    public void mark(int limit) {}
    public void reset() throws IOException { throw new IOException("mark/reset not supported"); }
    public void close() throws IOException {}
}
