package java.lang;

/** All of StringBuilder and StringBuffer. Library code is never preempted, so neither needs a lock. */
@SuppressWarnings("unchecked")
abstract class AbstractStringBuilder<B extends Appendable> implements Appendable, CharSequence {
    private char[] value;
    private int count;

    AbstractStringBuilder(int capacity) { value = new char[capacity]; }

    AbstractStringBuilder(String text) {
        this(text.length() + 16);
        append(text);
    }

    public int length() { return count; }
    public int capacity() { return value.length; }
    public String toString() { return String.valueOf(value, 0, count); }
    public void trimToSize() { resize(count); }

    public void ensureCapacity(int capacity) {
        if (capacity > value.length) resize(Math.max(capacity, value.length * 2 + 2));
    }

    private void resize(int capacity) {
        char[] resized = new char[capacity];
        System.arraycopy(value, 0, resized, 0, count);
        value = resized;
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        ensureCapacity(length);
        while (count < length) value[count++] = 0;
        count = length;
    }

    public char charAt(int index) {
        String.checkIndex(index, count);
        return value[index];
    }

    public void setCharAt(int index, char c) {
        String.checkIndex(index, count);
        value[index] = c;
    }

    public int codePointAt(int index) { return Character.codePointAt(this, index); }
    public int codePointBefore(int index) { return Character.codePointBefore(this, index); }
    public int codePointCount(int begin, int end) { return Character.codePointCount(this, begin, end); }
    public int offsetByCodePoints(int index, int offset) { return Character.offsetByCodePoints(this, index, offset); }
    public void getChars(int begin, int end, char[] target, int at) { substring(begin, end).getChars(0, end - begin, target, at); }

    public B append(String text) {
        if (text == null) text = "null";
        int length = text.length();
        if (count + length > value.length) ensureCapacity(count + length);
        text.getChars(0, length, value, count);
        count += length;
        return (B) this;
    }

    public B append(char c) {
        if (count == value.length) ensureCapacity(count + 1);
        value[count++] = c;
        return (B) this;
    }

    public B append(Object item) { return append(String.valueOf(item)); }
    public B append(StringBuffer text) { return append(String.valueOf(text)); }
    public B append(CharSequence text) { return append(String.valueOf(text)); }
    public B append(CharSequence text, int start, int end) { return append(part(text, start, end)); }
    public B append(char[] chars) { return append(String.valueOf(chars)); }
    public B append(char[] chars, int offset, int length) { return append(String.valueOf(chars, offset, length)); }
    public B append(boolean item) { return append(String.valueOf(item)); }
    public B append(int item) { return append(Long.toString(item)); }
    public B append(long item) { return append(Long.toString(item)); }
    public B append(float item) { return append(Float.toString(item)); }
    public B append(double item) { return append(Double.toString(item)); }
    public B appendCodePoint(int codePoint) { return append(Character.toString(codePoint)); }

    private static String part(CharSequence text, int start, int end) {
        if (text == null) text = "null";
        if (start < 0 || start > end || end > text.length()) throw new IndexOutOfBoundsException(describe(start, end, text.length()));
        return text.subSequence(start, end).toString();
    }

    private static String describe(int start, int end, int length) { return "start " + start + ", end " + end + ", length " + length; }

    private void checkRange(int start, int end) {
        if (start < 0 || start > end || end > count) throw new StringIndexOutOfBoundsException(describe(start, end, count));
    }

    public B replace(int start, int end, String text) {
        if (end > count) end = count;
        checkRange(start, end);
        int length = text.length(), growth = length - (end - start);
        ensureCapacity(count + growth);
        System.arraycopy(value, end, value, end + growth, count - end);
        text.getChars(0, length, value, start);
        count += growth;
        return (B) this;
    }

    public B delete(int start, int end) { return replace(start, end, ""); }

    public B deleteCharAt(int index) {
        String.checkIndex(index, count);
        return delete(index, index + 1);
    }

    public B insert(int offset, String text) {
        if (offset < 0 || offset > count) throw new StringIndexOutOfBoundsException("offset " + offset + ", length " + count);
        return replace(offset, offset, String.valueOf(text));
    }

    public B insert(int offset, Object item) { return insert(offset, String.valueOf(item)); }
    public B insert(int offset, CharSequence text) { return insert(offset, String.valueOf(text)); }
    public B insert(int offset, CharSequence text, int start, int end) { return insert(offset, part(text, start, end)); }
    public B insert(int offset, char[] chars) { return insert(offset, String.valueOf(chars)); }
    public B insert(int offset, char[] chars, int from, int length) { return insert(offset, String.valueOf(chars, from, length)); }
    public B insert(int offset, boolean item) { return insert(offset, String.valueOf(item)); }
    public B insert(int offset, char item) { return insert(offset, String.valueOf(item)); }
    public B insert(int offset, int item) { return insert(offset, String.valueOf(item)); }
    public B insert(int offset, long item) { return insert(offset, String.valueOf(item)); }
    public B insert(int offset, float item) { return insert(offset, String.valueOf(item)); }
    public B insert(int offset, double item) { return insert(offset, String.valueOf(item)); }

    public String substring(int start) { return substring(start, count); }
    public CharSequence subSequence(int start, int end) { return substring(start, end); }

    public String substring(int start, int end) {
        checkRange(start, end);
        return String.valueOf(value, start, end - start);
    }

    public int indexOf(String part) { return toString().indexOf(part); }
    public int indexOf(String part, int from) { return toString().indexOf(part, from); }
    public int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public int lastIndexOf(String part, int from) { return toString().lastIndexOf(part, from); }

    public B reverse() {
        for (int i = 0, j = count - 1; i < j; i++, j--) swap(i, j);
        for (int i = 0; i + 1 < count; i++) {
            if (value[i] >= Character.MIN_LOW_SURROGATE && Character.isSurrogatePair(value[i + 1], value[i])) swap(i, ++i);
        }
        return (B) this;
    }

    private void swap(int i, int j) {
        char c = value[i];
        value[i] = value[j];
        value[j] = c;
    }
}
