package java.io;

import java.util.Objects;
import java.util.stream.Stream;

/** A reader here either holds all its text or never yields any, so the first read takes the whole. */
public class BufferedReader extends Reader {
    private final Reader in;
    private StringReader buffer;

    public BufferedReader(Reader in) { this.in = Objects.requireNonNull(in); }

    public BufferedReader(Reader in, int size) {
        this(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    }

    private StringReader buffer() throws IOException {
        if (buffer == null) {
            StringWriter all = new StringWriter();
            in.transferTo(all);
            buffer = new StringReader(all.toString());
        }
        return buffer;
    }

    public int read() throws IOException { return buffer().read(); }
    public int read(char[] chars, int offset, int length) throws IOException { return buffer().read(chars, offset, length); }

    public String readLine() throws IOException {
        String line = buffer().readThroughBreak();
        if (line == null) return null;
        return line.substring(0, line.length() - (line.endsWith("\r\n") ? 2 : line.endsWith("\n") || line.endsWith("\r") ? 1 : 0));
    }

    public Stream<String> lines() {
        return Stream.generate(() -> {
            try {
                return readLine();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }).takeWhile(line -> line != null);
    }

    public boolean ready() throws IOException { return buffer != null && buffer.remaining() > 0 || in.ready(); }
    public boolean markSupported() { return true; }
    public void mark(int limit) throws IOException { buffer().mark(limit); }
    public void reset() throws IOException { buffer().reset(); }

    public void close() throws IOException {
        in.close();
        buffer = new StringReader("");
        buffer.close();
    }
}
