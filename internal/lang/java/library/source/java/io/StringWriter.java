package java.io;

public class StringWriter extends Writer {
    private final StringBuffer buffer = new StringBuffer();

    public StringWriter() {}
    public StringWriter(int size) {}

    public void write(int c) { buffer.append((char) c); }
    public void write(char[] chars, int offset, int length) { buffer.append(chars, offset, length); }
    public void write(String text) { buffer.append(text); }
    public void write(String text, int offset, int length) { buffer.append(text, offset, offset + length); }

    public StringWriter append(CharSequence text) {
        buffer.append(text);
        return this;
    }

    public StringWriter append(CharSequence text, int start, int end) { return append(String.valueOf(text).substring(start, end)); }
    public StringWriter append(char c) { return append(String.valueOf(c)); }
    public StringBuffer getBuffer() { return buffer; }
    public String toString() { return buffer.toString(); }
    public void flush() {}
    public void close() throws IOException {}
}
