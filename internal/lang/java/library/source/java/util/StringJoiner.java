package java.util;

public final class StringJoiner {
    private final String delimiter, prefix, suffix;
    private String emptyValue;
    private StringBuilder joined;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner setEmptyValue(CharSequence emptyValue) {
        this.emptyValue = emptyValue.toString();
        return this;
    }

    public StringJoiner add(CharSequence element) {
        if (joined == null) joined = new StringBuilder();
        else joined.append(delimiter);
        joined.append(element);
        return this;
    }

    public StringJoiner merge(StringJoiner other) { return other.joined == null ? this : add(other.joined.toString()); }
    public int length() { return toString().length(); }
    public String toString() { return joined != null ? prefix + joined + suffix : emptyValue != null ? emptyValue : prefix + suffix; }
}
