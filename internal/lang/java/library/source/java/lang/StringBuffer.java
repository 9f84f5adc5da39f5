package java.lang;

import java.io.Serializable;

public final class StringBuffer extends AbstractStringBuilder<StringBuffer> implements Serializable, Comparable<StringBuffer>,
    CharSequence {
    public StringBuffer() { super(16); }
    public StringBuffer(int capacity) { super(capacity); }
    public StringBuffer(String text) { super(text); }
    public StringBuffer(CharSequence text) { super(text.toString()); }

    public int compareTo(StringBuffer other) { return CharSequence.compare(this, other); }
}
