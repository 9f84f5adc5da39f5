package java.io;

public class BufferedOutputStream extends FilterOutputStream {
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final int size;

    public BufferedOutputStream(OutputStream out) { this(out, 8192); }

    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.size = size;
    }

    private void drain() throws IOException {
        if (buffer.size() > 0) buffer.writeTo(out);
        buffer.reset();
    }

    public void write(int b) throws IOException {
        if (buffer.size() >= size) drain();
        buffer.write(b);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (length > size - buffer.size()) drain();
        (length >= size ? out : buffer).write(bytes, offset, length);
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }
}
