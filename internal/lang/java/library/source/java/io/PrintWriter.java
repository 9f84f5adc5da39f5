package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;

public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean autoFlush;
    private boolean trouble;

    public PrintWriter(Writer out) { this(out, false); }
    public PrintWriter(OutputStream out) { this(out, false); }
    public PrintWriter(OutputStream out, boolean autoFlush) { this(out, autoFlush, Charset.defaultCharset()); }

    public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
        this(new BufferedWriter(new OutputStreamWriter(out, charset)), autoFlush);
    }

    public PrintWriter(String file) throws FileNotFoundException { this(Unavailable.<Writer>file()); }
    public PrintWriter(String file, String charset) throws FileNotFoundException, UnsupportedEncodingException { this(file); }

    public PrintWriter(Writer out, boolean autoFlush) {
        this.out = Objects.requireNonNull(out);
        this.autoFlush = autoFlush;
    }

    private Writer open() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        return out;
    }

    public void write(String text, int offset, int length) {
        try {
            open().write(text, offset, length);
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void write(String text) { write(text, 0, text.length()); }
    public void write(int c) { write(String.valueOf((char) c)); }
    public void write(char[] chars) { write(new String(chars)); }
    public void write(char[] chars, int offset, int length) { write(new String(chars, offset, length)); }

    public void flush() {
        try {
            open().flush();
        } catch (IOException e) {
            trouble = true;
        }
    }

    public void close() {
        try {
            if (out != null) out.close();
        } catch (IOException e) {
            trouble = true;
        }
        out = null;
    }

    public boolean checkError() {
        if (out != null) flush();
        return trouble;
    }

    public void print(String text) { write(text == null ? "null" : text); }
    public void print(Object item) { write(String.valueOf(item)); }
    public void print(boolean item) { write(String.valueOf(item)); }
    public void print(char item) { write(item); }
    public void print(int item) { write(String.valueOf(item)); }
    public void print(long item) { write(String.valueOf(item)); }
    public void print(float item) { write(String.valueOf(item)); }
    public void print(double item) { write(String.valueOf(item)); }
    public void print(char[] item) { write(item); }

    public void println() {
        write("\n");
        if (autoFlush) flush();
    }

    public void println(String text) {
        print(text);
        println();
    }

    public void println(Object item) { println(String.valueOf(item)); }
    public void println(boolean item) { println(String.valueOf(item)); }
    public void println(char item) { println(String.valueOf(item)); }
    public void println(int item) { println(String.valueOf(item)); }
    public void println(long item) { println(String.valueOf(item)); }
    public void println(float item) { println(String.valueOf(item)); }
    public void println(double item) { println(String.valueOf(item)); }
    public void println(char[] item) { println(String.valueOf(item)); }

    public PrintWriter printf(String format, Object... args) { return format(format, args); }
    public PrintWriter printf(Locale locale, String format, Object... args) { return format(locale, format, args); }
    public PrintWriter format(String format, Object... args) { return format(Locale.getDefault(), format, args); }

    public PrintWriter format(Locale locale, String format, Object... args) {
        new Formatter(this, locale).format(format, args);
        if (autoFlush) flush();
        return this;
    }

    public PrintWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    public PrintWriter append(CharSequence text, int start, int end) { return append(String.valueOf(text).substring(start, end)); }
    public PrintWriter append(char c) { return append(String.valueOf(c)); }
}
