package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import playground.internal.Encodings;

public class OutputStreamWriter extends Writer {
    private static final int BUFFER_SIZE = 8192;

    private final StringBuilder buffer = new StringBuilder();
    private Charset charset;
    private OutputStream out;

    public OutputStreamWriter(OutputStream out) { this(out, Charset.defaultCharset()); }

    public OutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException {
        this(out, Charset.forName(Encodings.require(charset)));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        this.out = Objects.requireNonNull(out);
        this.charset = charset;
    }

    private void drain(int count) throws IOException {
        if (out == null) throw new IOException("Stream closed");
        if (count > 0 && Character.isHighSurrogate(buffer.charAt(count - 1))) count--;
        if (count == 0) return;
        out.write(buffer.substring(0, count).getBytes(charset));
        buffer.delete(0, count);
        // Only the first bytes carry a byte-order mark.
        if (charset == StandardCharsets.UTF_16) charset = StandardCharsets.UTF_16BE;
    }

    public void write(char[] chars, int offset, int length) throws IOException { write(new String(chars, offset, length)); }

    public void write(String text, int offset, int length) throws IOException {
        buffer.append(text.substring(offset, offset + length));
        drain(Math.max(buffer.length() - 1, 0) / BUFFER_SIZE * BUFFER_SIZE);
    }

    public void flush() throws IOException {
        drain(buffer.length());
        out.flush();
    }

    public void close() throws IOException {
        if (out == null) return;
        flush();
        out.close();
        out = null;
    }
}
