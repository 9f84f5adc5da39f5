package java.nio;

import java.io.IOException;
import java.util.Objects;

public final class CharBuffer extends Buffer implements Comparable<CharBuffer>, Appendable, CharSequence, Readable {
    private final char[] chars;

    private CharBuffer(char[] chars) {
        super(chars.length);
        this.chars = chars;
    }

    public static CharBuffer allocate(int capacity) { return wrap(new char[capacity]); }
    public static CharBuffer wrap(char[] chars) { return new CharBuffer(chars); }
    public static CharBuffer wrap(CharSequence text) { return wrap(text.toString().toCharArray()); }

    public CharBuffer position(int newPosition) { return (CharBuffer) super.position(newPosition); }
    public CharBuffer limit(int newLimit) { return (CharBuffer) super.limit(newLimit); }
    public CharBuffer mark() { return (CharBuffer) super.mark(); }
    public CharBuffer reset() { return (CharBuffer) super.reset(); }
    public CharBuffer rewind() { return (CharBuffer) super.rewind(); }
    public CharBuffer clear() { return (CharBuffer) super.clear(); }
    public CharBuffer flip() { return (CharBuffer) super.flip(); }

    public CharBuffer put(String text) {
        text.getChars(0, text.length(), chars, advance(text.length(), true));
        return this;
    }

    public int read(CharBuffer target) throws IOException {
        int count = Math.min(remaining(), target.remaining());
        if (!hasRemaining()) return -1;
        target.put(new String(chars, advance(count, false), count));
        return count;
    }

    public CharBuffer put(char c) { return put(String.valueOf(c)); }
    public CharBuffer append(char c) { return put(c); }
    public CharBuffer append(CharSequence text) { return put(String.valueOf(text)); }
    public CharBuffer append(CharSequence text, int start, int end) { return put(String.valueOf(text).substring(start, end)); }
    public char get() { return chars[advance(1, false)]; }
    public char[] array() { return chars; }
    public int length() { return remaining(); }
    public char charAt(int index) { return chars[position() + Objects.checkIndex(index, remaining())]; }
    public CharBuffer subSequence(int start, int end) { return wrap(toString().substring(start, end)); }
    public int compareTo(CharBuffer other) { return CharSequence.compare(this, other); }
    public boolean equals(Object other) { return other instanceof CharBuffer that && compareTo(that) == 0; }
    public int hashCode() { return ("\1" + new StringBuilder(this).reverse()).hashCode(); }
    public String toString() { return new String(chars, position(), remaining()); }
}
