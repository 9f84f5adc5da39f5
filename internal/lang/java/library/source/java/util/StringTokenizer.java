package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean returnsDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) { this(text, " \t\n\r\f"); }
    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean returnsDelimiters) {
        this.text = text.toString();
        this.delimiters = delimiters;
        this.returnsDelimiters = returnsDelimiters;
    }

    private int skip(int at, boolean delimiter) {
        while (at < text.length() && delimiters.indexOf(text.codePointAt(at)) >= 0 == delimiter) {
            at += Character.charCount(text.codePointAt(at));
        }
        return at;
    }

    private int tokenStart(int from) { return returnsDelimiters ? from : skip(from, true); }
    private int tokenEnd(int start) { return Math.max(skip(start, false), start + Character.charCount(text.codePointAt(start))); }

    public boolean hasMoreTokens() { return tokenStart(position) < text.length(); }

    public String nextToken() {
        int start = tokenStart(position);
        if (start >= text.length()) throw new NoSuchElementException();
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = tokenStart(position); at < text.length(); at = tokenStart(tokenEnd(at))) count++;
        return count;
    }

    public boolean hasMoreElements() { return hasMoreTokens(); }
    public Object nextElement() { return nextToken(); }
}
