package java.io;

import java.util.Objects;

public class BufferedWriter extends Writer {
    private final StringBuilder buffer = new StringBuilder();
    private final int size;
    private Writer out;

    public BufferedWriter(Writer out) { this(out, 8192); }

    public BufferedWriter(Writer out, int size) {
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.out = Objects.requireNonNull(out);
        this.size = size;
    }

    private void drain(int count) throws IOException {
        if (out == null) throw new IOException("Stream closed");
        if (count == 0) return;
        out.write(buffer.substring(0, count));
        buffer.delete(0, count);
    }

    public void write(char[] chars, int offset, int length) throws IOException { write(new String(chars, offset, length)); }

    public void write(String text, int offset, int length) throws IOException {
        buffer.append(text.substring(offset, offset + length));
        drain(buffer.length() / size * size);
    }

    public void newLine() throws IOException { write("\n"); }

    public void flush() throws IOException {
        drain(buffer.length());
        out.flush();
    }

    public void close() throws IOException {
        if (out == null) return;
        drain(buffer.length());
        out.close();
        out = null;
    }
}
