package java.io;

public class FilterInputStream extends InputStream {
    protected InputStream in;

    protected FilterInputStream(InputStream in) { this.in = in; }

    public int read() throws IOException { return in.read(); }
    public int read(byte[] bytes, int offset, int length) throws IOException { return in.read(bytes, offset, length); }
    public long skip(long count) throws IOException { return in.skip(count); }
    public int available() throws IOException { return in.available(); }
    public boolean markSupported() { return in.markSupported(); }
    public void mark(int limit) { in.mark(limit); }
    public void reset() throws IOException { in.reset(); }
    public void close() throws IOException { in.close(); }
}
