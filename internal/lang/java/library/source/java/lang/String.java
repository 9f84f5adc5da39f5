package java.lang;

import java.io.BufferedReader;
import java.io.Serializable;
import java.io.StringReader;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import playground.internal.Encodings;

public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new IgnoringCase();

    private static final class IgnoringCase implements Comparator<String> {
        public int compare(String a, String b) { return a.compareToIgnoreCase(b); }
    }

    public String() { become(""); }
    public String(String original) { become(original.toString()); }
    public String(StringBuilder builder) { become(builder.toString()); }
    public String(StringBuffer buffer) { become(buffer.toString()); }
    public String(char[] value) { become(valueOf(value)); }
    public String(char[] value, int offset, int count) { become(valueOf(value, offset, count)); }
    public String(byte[] bytes) { become(decodePart(bytes, 0, bytes.length, "UTF-8")); }
    public String(byte[] bytes, Charset charset) { this(bytes, 0, bytes.length, charset); }
    public String(byte[] bytes, String charset) throws UnsupportedEncodingException { this(bytes, 0, bytes.length, charset); }
    public String(byte[] bytes, int offset, int length) { become(decodePart(bytes, offset, length, "UTF-8")); }
    public String(byte[] bytes, int offset, int length, Charset charset) { become(decodePart(bytes, offset, length, charset.name())); }

    public String(byte[] bytes, int offset, int length, String charset) throws UnsupportedEncodingException {
        become(decodePart(bytes, offset, length, Encodings.require(charset)));
    }

    public String(int[] codePoints, int offset, int count) {
        checkSlice(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) text.appendCodePoint(codePoints[offset + i]);
        become(text.toString());
    }

    private native void become(String text);
    private native int compare(String other);
    private native String slice(int begin, int end);
    private native void copyTo(int begin, int end, char[] target, int at);
    private native String substitute(String target, String replacement);
    private native String repeated(int count);
    private native String inCase(boolean upper);
    private native byte[] encode(String charset);
    private static native String decode(byte[] bytes, String charset);
    private static native String ofChars(char[] value, int offset, int count);

    public native int length();
    public native char charAt(int index);
    public native boolean equals(Object other);
    public native int hashCode();
    public native String concat(String other);
    public native String intern();
    public native int indexOf(String part, int from);
    public native int lastIndexOf(String part, int from);
    public native boolean startsWith(String prefix, int offset);
    public static native String valueOf(char c);

    private static String decodePart(byte[] bytes, int offset, int length, String charset) {
        if (offset == 0 && length == bytes.length) return decode(bytes, charset);
        checkSlice(offset, length, bytes.length);
        byte[] part = new byte[length];
        System.arraycopy(bytes, offset, part, 0, length);
        return decode(part, charset);
    }

    static void checkSlice(int offset, int count, int length) {
        if (offset < 0 || count < 0 || offset > length - count) {
            throw new StringIndexOutOfBoundsException("offset " + offset + ", count " + count + ", length " + length);
        }
    }

    static void checkRange(int begin, int end, int length) {
        if (begin < 0 || begin > end || end > length) {
            throw new StringIndexOutOfBoundsException("begin " + begin + ", end " + end + ", length " + length);
        }
    }

    public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
    public static String valueOf(boolean value) { return value ? "true" : "false"; }
    public static String valueOf(int value) { return Long.toString(value); }
    public static String valueOf(long value) { return Long.toString(value); }
    public static String valueOf(float value) { return Float.toString(value); }
    public static String valueOf(double value) { return Double.toString(value); }
    public static String valueOf(char[] value) { return ofChars(value, 0, value.length); }
    public static String copyValueOf(char[] data) { return valueOf(data); }
    public static String copyValueOf(char[] data, int offset, int count) { return valueOf(data, offset, count); }

    public static String valueOf(char[] data, int offset, int count) {
        checkSlice(offset, count, data.length);
        return ofChars(data, offset, count);
    }

    public static String format(String format, Object... args) { return new Formatter().format(format, args).toString(); }

    public static String format(Locale locale, String format, Object... args) {
        return new Formatter(locale).format(format, args).toString();
    }

    public String formatted(Object... args) { return format(this, args); }

    public static String join(CharSequence delimiter, CharSequence... elements) {
        StringJoiner joiner = new StringJoiner(delimiter);
        for (CharSequence element : elements) joiner.add(element);
        return joiner.toString();
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
        StringJoiner joiner = new StringJoiner(delimiter);
        for (CharSequence element : elements) joiner.add(element);
        return joiner.toString();
    }

    public String toString() { return this; }
    public int compareTo(String other) { return compare(other); }
    public boolean isEmpty() { return length() == 0; }
    public boolean isBlank() { return stripLeading().isEmpty(); }
    public byte[] getBytes() { return encode("UTF-8"); }
    public byte[] getBytes(Charset charset) { return encode(charset.name()); }
    public byte[] getBytes(String charset) throws UnsupportedEncodingException { return encode(Encodings.require(charset)); }

    public void getChars(int begin, int end, char[] target, int at) {
        checkRange(begin, end, length());
        checkSlice(at, end - begin, target.length);
        copyTo(begin, end, target, at);
    }

    public char[] toCharArray() {
        char[] chars = new char[length()];
        copyTo(0, chars.length, chars, 0);
        return chars;
    }

    public int codePointAt(int index) {
        checkIndex(index, length());
        return Character.codePointAt(this, index);
    }

    static void checkIndex(int index, int length) {
        if (index < 0 || index >= length) throw new StringIndexOutOfBoundsException("index " + index + ", length " + length);
    }

    public int codePointBefore(int index) { return Character.codePointBefore(this, index); }
    public int codePointCount(int begin, int end) { return Character.codePointCount(this, begin, end); }
    public int offsetByCodePoints(int index, int offset) { return Character.offsetByCodePoints(this, index, offset); }

    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    public boolean equalsIgnoreCase(String other) { return other != null && length() == other.length() && compareToIgnoreCase(other) == 0; }

    public int compareToIgnoreCase(String other) {
        for (int i = 0, shared = Math.min(length(), other.length()); i < shared; i++) {
            char a = charAt(i), b = other.charAt(i);
            if (a == b) continue;
            int difference = Character.toLowerCase(Character.toUpperCase(a)) - Character.toLowerCase(Character.toUpperCase(b));
            if (difference != 0) return difference;
        }
        return length() - other.length();
    }

    public boolean regionMatches(int offset, String other, int otherOffset, int count) {
        return regionMatches(false, offset, other, otherOffset, count);
    }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int count) {
        if (offset < 0 || otherOffset < 0 || offset > (long) length() - count || otherOffset > (long) other.length() - count) return false;
        if (count <= 0) return true;
        String part = other.slice(otherOffset, otherOffset + count);
        return ignoreCase ? slice(offset, offset + count).equalsIgnoreCase(part) : startsWith(part, offset);
    }

    public boolean startsWith(String prefix) { return prefix.length() <= length() && startsWith(prefix, 0); }
    public boolean endsWith(String suffix) { return startsWith(suffix, length() - suffix.length()); }
    public boolean contains(CharSequence s) { return indexOf(s.toString(), 0) >= 0; }
    public int indexOf(String part) { return indexOf(part, 0); }
    public int indexOf(int c) { return indexOf(c, 0); }
    public int indexOf(int c, int from) { return Character.isValidCodePoint(c) ? indexOf(Character.toString(c), from) : -1; }
    public int lastIndexOf(String part) { return lastIndexOf(part, length()); }
    public int lastIndexOf(int c) { return lastIndexOf(c, length()); }
    public int lastIndexOf(int c, int from) { return Character.isValidCodePoint(c) ? lastIndexOf(Character.toString(c), from) : -1; }

    public String substring(int begin) { return substring(begin, length()); }
    public CharSequence subSequence(int begin, int end) { return substring(begin, end); }

    public String substring(int begin, int end) {
        int length = length();
        checkRange(begin, end, length);
        return end - begin == length ? this : begin == end ? "" : slice(begin, end);
    }

    public String replace(char target, char replacement) {
        return target == replacement ? this : substitute(valueOf(target), valueOf(replacement));
    }

    public String replace(CharSequence target, CharSequence replacement) { return substitute(target.toString(), replacement.toString()); }
    public boolean matches(String regex) { return Pattern.matches(regex, this); }
    public String replaceFirst(String regex, String replacement) { return Pattern.compile(regex).matcher(this).replaceFirst(replacement); }
    public String replaceAll(String regex, String replacement) { return Pattern.compile(regex).matcher(this).replaceAll(replacement); }
    public String[] split(String regex) { return split(regex, 0); }

    public String[] split(String regex, int limit) {
        String separator = plainSeparator(regex);
        if (separator == null) return Pattern.compile(regex).split(this, limit);
        int count = 1, step = separator.length();
        for (int at = indexOf(separator, 0); at >= 0 && count != limit; at = indexOf(separator, at + step)) count++;
        String[] parts = new String[count];
        int begin = 0;
        for (int i = 0; i < count; i++) {
            int end = i == count - 1 ? length() : indexOf(separator, begin);
            parts[i] = substring(begin, end);
            begin = end + step;
        }
        if (limit != 0 || count == 1) return parts;
        while (count > 0 && parts[count - 1].isEmpty()) count--;
        String[] kept = new String[count];
        System.arraycopy(parts, 0, kept, 0, count);
        return kept;
    }

    /** The only text that the expression matches, or null if that takes a Pattern to tell. */
    private static String plainSeparator(String regex) {
        String special = ".$|()[{^?*+\\";
        if (regex.length() == 2 && regex.charAt(0) == '\\' && special.contains(regex.slice(1, 2))) return regex.slice(1, 2);
        for (int i = 0; i < regex.length(); i++) {
            if (special.contains(regex.slice(i, i + 1))) return null;
        }
        return regex.isEmpty() ? null : regex;
    }

    public String toLowerCase() { return inCase(false); }
    public String toUpperCase() { return inCase(true); }
    public String toLowerCase(Locale locale) { return (dotsItsI(locale) ? replace('I', 'ı').replace('İ', 'i') : this).inCase(false); }
    public String toUpperCase(Locale locale) { return (dotsItsI(locale) ? replace('i', 'İ') : this).inCase(true); }
    private static boolean dotsItsI(Locale locale) { return locale.getLanguage().equals("tr") || locale.getLanguage().equals("az"); }

    public String trim() {
        int begin = 0, end = length();
        while (begin < end && charAt(begin) <= ' ') begin++;
        while (begin < end && charAt(end - 1) <= ' ') end--;
        return substring(begin, end);
    }

    public String strip() { return stripLeading().stripTrailing(); }

    public String stripLeading() {
        int begin = 0;
        while (begin < length() && Character.isWhitespace(charAt(begin))) begin++;
        return substring(begin);
    }

    public String stripTrailing() {
        int end = length();
        while (end > 0 && Character.isWhitespace(charAt(end - 1))) end--;
        return substring(0, end);
    }

    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        return count == 1 ? this : repeated(count);
    }

    public Stream<String> lines() { return new BufferedReader(new StringReader(this)).lines(); }
    public <R> R transform(Function<? super String, ? extends R> function) { return function.apply(this); }

    public String indent(int count) {
        StringBuilder text = new StringBuilder();
        for (String line : lines().toList()) {
            text.append(count >= 0 ? " ".repeat(count) + line : line.substring(Math.min(-count, line.indentation()))).append('\n');
        }
        return text.toString();
    }

    public String translateEscapes() {
        return Pattern.compile("(?s)\\\\([0-3][0-7]{2}|[0-7]{1,2}|\r\n|.|$)").matcher(this).replaceAll(escape -> {
            String code = escape.group(1);
            if (code.matches("[\r\n]+")) return "";
            if (code.matches("[0-7]+")) return Matcher.quoteReplacement(Character.toString(Integer.parseInt(code, 8)));
            char letter = code.isEmpty() ? 0 : code.charAt(0);
            int index = "bfnrst'\"\\".indexOf(letter);
            if (index < 0) throw new IllegalArgumentException(format("Invalid escape sequence: \\%c \\\\u%04X", letter, (int) letter));
            return Matcher.quoteReplacement(valueOf("\b\f\n\r \t'\"\\".charAt(index)));
        });
    }

    private int indentation() { return length() - stripLeading().length(); }

    public String stripIndent() {
        String[] lines = replace("\r\n", "\n").replace('\r', '\n').split("\n", -1);
        int shared = lines[lines.length - 1].indentation();
        for (String line : lines) {
            if (!line.isBlank()) shared = Math.min(shared, line.indentation());
        }
        for (int i = 0; i < lines.length; i++) lines[i] = lines[i].isBlank() ? "" : lines[i].substring(shared).stripTrailing();
        return join("\n", lines);
    }
}
