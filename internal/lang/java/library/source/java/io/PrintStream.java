package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import playground.internal.Console;
import playground.internal.Encodings;

public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private final boolean autoFlush;
    /** Null means UTF-8, so that printing loads no Charset. */
    private Charset charset;
    private boolean trouble, closed;

    public PrintStream(OutputStream out) { this(out, false); }

    public PrintStream(OutputStream out, boolean autoFlush, String charset) throws UnsupportedEncodingException {
        this(out, autoFlush, Charset.forName(Encodings.require(charset)));
    }

    public PrintStream(String file) throws FileNotFoundException { this(Unavailable.<OutputStream>file()); }

    public PrintStream(OutputStream out, boolean autoFlush) {
        super(out);
        if (out == null) throw new NullPointerException("Null output stream");
        this.autoFlush = autoFlush;
    }

    public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
        this(out, autoFlush);
        this.charset = charset;
    }

    private void emit(String text) {
        if (charset == null && !closed && out instanceof Console console) console.print(text);
        else emitBytes(charset == null ? text.getBytes() : text.getBytes(charset));
    }

    private void emitBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

    private void emitLine(String text) {
        // A subclass may have overridden print.
        if (getClass() == PrintStream.class) {
            emit(text == null ? "null\n" : text.concat("\n"));
        } else {
            print(text);
            emit("\n");
        }
    }

    private OutputStream open() throws IOException {
        if (closed) throw new IOException("Stream closed");
        return out;
    }

    public void write(int b) {
        try {
            open().write(b);
            if (autoFlush && b == '\n') out.flush();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void write(byte[] bytes, int offset, int length) {
        try {
            open().write(bytes, offset, length);
            if (autoFlush) out.flush();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void writeBytes(byte[] bytes) { emitBytes(bytes); }

    public void flush() {
        try {
            open().flush();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void close() {
        try {
            if (!closed) super.close();
        } catch (IOException e) {
            trouble = true;
        }
        closed = true;
    }

    public boolean checkError() {
        if (!closed) flush();
        return trouble;
    }

    public void print(String text) { emit(text == null ? "null" : text); }
    public void print(Object item) { emit(String.valueOf(item)); }
    public void print(boolean item) { emit(String.valueOf(item)); }
    public void print(char item) { emit(String.valueOf(item)); }
    public void print(int item) { emit(String.valueOf(item)); }
    public void print(long item) { emit(String.valueOf(item)); }
    public void print(float item) { emit(String.valueOf(item)); }
    public void print(double item) { emit(String.valueOf(item)); }
    public void print(char[] item) { emit(String.valueOf(item)); }

    public void println() { emit("\n"); }
    public void println(String text) { emitLine(text); }
    public void println(Object item) { emitLine(String.valueOf(item)); }
    public void println(boolean item) { emitLine(String.valueOf(item)); }
    public void println(char item) { emitLine(String.valueOf(item)); }
    public void println(int item) { emitLine(String.valueOf(item)); }
    public void println(long item) { emitLine(String.valueOf(item)); }
    public void println(float item) { emitLine(String.valueOf(item)); }
    public void println(double item) { emitLine(String.valueOf(item)); }
    public void println(char[] item) { emitLine(String.valueOf(item)); }

    public PrintStream printf(String format, Object... args) { return format(format, args); }
    public PrintStream printf(Locale locale, String format, Object... args) { return format(locale, format, args); }

    public PrintStream format(String format, Object... args) {
        new Formatter((Appendable) this).format(format, args);
        return this;
    }

    public PrintStream format(Locale locale, String format, Object... args) {
        new Formatter(this, locale).format(format, args);
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) { return append(String.valueOf(text).substring(start, end)); }
    public PrintStream append(char c) { return append(String.valueOf(c)); }
}
