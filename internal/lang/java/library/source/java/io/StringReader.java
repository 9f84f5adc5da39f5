package java.io;

public class StringReader extends Reader {
    private String text;
    private int next, mark;

    public StringReader(String text) { this.text = text.toString(); }

    int remaining() throws IOException {
        if (text == null) throw new IOException("Stream closed");
        return text.length() - next;
    }

    public int read() throws IOException { return remaining() > 0 ? text.charAt(next++) : -1; }

    public int read(char[] chars, int offset, int length) throws IOException {
        int count = Math.min(length, remaining());
        text.getChars(next, next + count, chars, offset);
        next += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    /** The text up to and with the next line break, or null at the end. */
    String readThroughBreak() throws IOException {
        if (remaining() == 0) return null;
        int begin = next;
        while (next < text.length()) {
            char c = text.charAt(next++);
            if (c == '\n' || c == '\r' && !text.startsWith("\n", next)) break;
        }
        return text.substring(begin, next);
    }

    public boolean ready() throws IOException { return remaining() >= 0; }
    public boolean markSupported() { return true; }
    public void mark(int limit) throws IOException { mark = next; }
    public void reset() throws IOException { next = mark; }
    public void close() { text = null; }
}
