package java.io;

import java.nio.CharBuffer;

public abstract class Reader implements Readable, Closeable {
    protected Reader() {}

    public abstract int read(char[] chars, int offset, int length) throws IOException;
    public abstract void close() throws IOException;

    public int read(char[] chars) throws IOException { return read(chars, 0, chars.length); }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    public int read(CharBuffer target) throws IOException {
        int count = read(target.array(), target.position(), target.remaining());
        if (count > 0) target.position(target.position() + count);
        return count;
    }

    public long skip(long count) throws IOException {
        long skipped = 0;
        while (skipped < count && read() >= 0) skipped++;
        return skipped;
    }

    public long transferTo(Writer out) throws IOException {
        char[] chunk = new char[256];
        long copied = 0;
        for (int count; (count = read(chunk, 0, chunk.length)) >= 0; copied += count) out.write(chunk, 0, count);
        return copied;
    }

    public boolean ready() throws IOException { return false; }
    public boolean markSupported() { return false; }
    public void mark(int limit) throws IOException { throw new IOException("mark() not supported"); }
    public void reset() throws IOException { throw new IOException("reset() not supported"); }
}
