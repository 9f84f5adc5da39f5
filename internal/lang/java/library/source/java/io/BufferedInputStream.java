package java.io;

import playground.internal.Machine;

/** Every stream here is in memory already, so this one adds no buffer. */
public class BufferedInputStream extends FilterInputStream {
    public BufferedInputStream(InputStream in) { super(in); }
    public BufferedInputStream(InputStream in, int size) { super(in); }

    private InputStream open() throws IOException {
        if (in == null) throw new IOException("Stream closed");
        return in;
    }

    public int read() throws IOException { return open().read(); }
    public int read(byte[] bytes, int offset, int length) throws IOException { return open().read(bytes, offset, length); }
    public int available() throws IOException { return open().available(); }
    public boolean markSupported() { return true; }

    public void mark(int limit) {
        if (!in.markSupported()) throw Machine.unsupported("BufferedInputStream.mark");
        in.mark(limit);
    }

    public void close() throws IOException {
        if (in != null) in.close();
        in = null;
    }
}
