package playground.internal;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** What System.out (stream 1) and System.err (stream 2) write to. */
public final class Console extends OutputStream {
    private final int stream;
    /** Single bytes wait for the end of the line, as they do on a JVM. */
    private ByteArrayOutputStream waiting;

    public Console(int stream) { this.stream = stream; }

    public void print(String text) {
        if (waiting != null) flush();
        Machine.write(stream, text);
    }

    public void write(int b) {
        if (waiting == null) waiting = new ByteArrayOutputStream();
        waiting.write(b);
        if (b == '\n') flush();
    }

    public void write(byte[] bytes, int offset, int length) {
        if (waiting == null) waiting = new ByteArrayOutputStream();
        waiting.write(bytes, offset, length);
        // The rest of a character may be yet to come.
        if (length > 0 && (bytes[offset + length - 1] >= 0 || !waiting.toString().endsWith("\ufffd"))) flush();
    }

    public void flush() {
        if (waiting != null) Machine.write(stream, waiting.toString());
        waiting = null;
    }
}
