package java.nio;

/** Only what it takes to read the result of Charset.decode. */
public final class CharBuffer extends Buffer implements CharSequence {
    private final String text;

    private CharBuffer(String text) {
        super(text.length());
        this.text = text;
    }

    public static CharBuffer wrap(CharSequence text) { return new CharBuffer(text.toString()); }

    public char get() { return text.charAt(advance(1, false)); }
    public int length() { return remaining(); }
    public char charAt(int index) { return toString().charAt(index); }
    public CharBuffer subSequence(int start, int end) { return wrap(toString().substring(start, end)); }
    public String toString() { return text.substring(position(), limit()); }
}
