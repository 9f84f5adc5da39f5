package java.lang;

import java.io.Serializable;

public final class StringBuilder extends AbstractStringBuilder<StringBuilder> implements Serializable, Comparable<StringBuilder>,
    CharSequence {
    public StringBuilder() { super(16); }
    public StringBuilder(int capacity) { super(capacity); }
    public StringBuilder(String text) { super(text); }
    public StringBuilder(CharSequence text) { super(text.toString()); }

    public int compareTo(StringBuilder other) { return CharSequence.compare(this, other); }
}
