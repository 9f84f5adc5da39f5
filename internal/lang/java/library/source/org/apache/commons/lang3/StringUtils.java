package org.apache.commons.lang3;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Predicate;

public class StringUtils {
    public static final String EMPTY = "", SPACE = " ", LF = "\n", CR = "\r";
    public static final int INDEX_NOT_FOUND = -1;

    public static int length(CharSequence text) { return text == null ? 0 : text.length(); }
    public static boolean isEmpty(CharSequence text) { return length(text) == 0; }
    public static boolean isNotEmpty(CharSequence text) { return !isEmpty(text); }
    public static boolean isBlank(CharSequence text) { return text == null || text.toString().isBlank(); }
    public static boolean isNotBlank(CharSequence text) { return !isBlank(text); }
    public static boolean isAnyEmpty(CharSequence... texts) { return any(texts, text -> isEmpty(text)); }
    public static boolean isAnyBlank(CharSequence... texts) { return any(texts, text -> isBlank(text)); }
    public static boolean isNoneEmpty(CharSequence... texts) { return !isAnyEmpty(texts); }
    public static boolean isNoneBlank(CharSequence... texts) { return !isAnyBlank(texts); }
    public static boolean isAllEmpty(CharSequence... texts) { return !any(texts, text -> isNotEmpty(text)); }
    public static boolean isAllBlank(CharSequence... texts) { return !any(texts, text -> isNotBlank(text)); }
    public static boolean isNumeric(CharSequence text) { return isNotEmpty(text) && text.toString().matches("\\p{Nd}+"); }
    public static boolean isAlpha(CharSequence text) { return isNotEmpty(text) && text.toString().matches("\\p{L}+"); }
    public static boolean isAlphanumeric(CharSequence text) { return isNotEmpty(text) && text.toString().matches("[\\p{L}\\p{Nd}]+"); }

    private static boolean any(CharSequence[] texts, Predicate<CharSequence> test) {
        for (int i = 0; texts != null && i < texts.length; i++) {
            if (test.test(texts[i])) return true;
        }
        return false;
    }

    private static boolean both(CharSequence a, CharSequence b) { return a != null && b != null; }
    public static boolean equals(CharSequence a, CharSequence b) { return a == b || both(a, b) && a.toString().contentEquals(b); }

    public static boolean equalsIgnoreCase(CharSequence a, CharSequence b) {
        return a == b || both(a, b) && a.toString().equalsIgnoreCase(b.toString());
    }

    public static boolean equalsAny(CharSequence text, CharSequence... others) { return any(others, other -> equals(text, other)); }

    public static boolean startsWith(CharSequence text, CharSequence prefix) {
        return text == prefix || both(text, prefix) && text.toString().startsWith(prefix.toString());
    }

    public static boolean endsWith(CharSequence text, CharSequence suffix) {
        return text == suffix || both(text, suffix) && text.toString().endsWith(suffix.toString());
    }

    public static boolean contains(CharSequence text, CharSequence part) { return indexOf(text, part) >= 0; }
    public static boolean contains(CharSequence text, int c) { return indexOf(text, c) >= 0; }

    public static boolean containsIgnoreCase(CharSequence text, CharSequence part) {
        return both(text, part) && text.toString().toLowerCase().contains(part.toString().toLowerCase());
    }

    public static int indexOf(CharSequence text, CharSequence part) { return indexOf(text, part, 0); }

    public static int indexOf(CharSequence text, CharSequence part, int from) {
        return both(text, part) ? text.toString().indexOf(part.toString(), from) : -1;
    }

    public static int indexOf(CharSequence text, int c) { return indexOf(text, Character.toString(c)); }

    public static int lastIndexOf(CharSequence text, CharSequence part) {
        return both(text, part) ? text.toString().lastIndexOf(part.toString()) : -1;
    }

    public static int lastIndexOf(CharSequence text, int c) { return lastIndexOf(text, Character.toString(c)); }
    public static int countMatches(CharSequence text, char c) { return countMatches(text, String.valueOf(c)); }

    public static int countMatches(CharSequence text, CharSequence part) {
        return isEmpty(text) || isEmpty(part) ? 0 : (text.length() - text.toString().replace(part, "").length()) / part.length();
    }

    public static String defaultString(String text) { return defaultString(text, ""); }
    public static String defaultString(String text, String otherwise) { return text == null ? otherwise : text; }
    public static <T extends CharSequence> T defaultIfEmpty(T text, T otherwise) { return isEmpty(text) ? otherwise : text; }
    public static <T extends CharSequence> T defaultIfBlank(T text, T otherwise) { return isBlank(text) ? otherwise : text; }
    public static String trim(String text) { return text == null ? null : text.trim(); }
    public static String trimToEmpty(String text) { return defaultString(text).trim(); }
    public static String trimToNull(String text) { return defaultIfEmpty(trim(text), null); }
    public static String strip(String text) { return text == null ? null : text.strip(); }
    public static String strip(String text, String unwanted) { return stripEnd(stripStart(text, unwanted), unwanted); }
    public static String deleteWhitespace(String text) { return text == null ? null : join(split(text), ""); }
    public static String upperCase(String text) { return text == null ? null : text.toUpperCase(); }
    public static String lowerCase(String text) { return text == null ? null : text.toLowerCase(); }

    public static String capitalize(String text) {
        return isEmpty(text) ? text : Character.toTitleCase(text.charAt(0)) + text.substring(1);
    }

    public static String uncapitalize(String text) {
        return isEmpty(text) ? text : Character.toLowerCase(text.charAt(0)) + text.substring(1);
    }

    public static String reverse(String text) { return text == null ? null : new StringBuilder(text).reverse().toString(); }
    public static String repeat(String text, int count) { return text == null ? null : text.repeat(Math.max(count, 0)); }
    public static String repeat(char c, int count) { return repeat(String.valueOf(c), count); }

    public static String replace(String text, String part, String replacement) {
        return both(text, replacement) && isNotEmpty(part) ? text.replace(part, replacement) : text;
    }

    public static String remove(String text, String part) { return replace(text, part, ""); }
    public static String remove(String text, char c) { return remove(text, String.valueOf(c)); }

    public static String removeStart(String text, String prefix) {
        return both(text, prefix) && text.startsWith(prefix) ? text.substring(prefix.length()) : text;
    }

    public static String removeEnd(String text, String suffix) {
        return both(text, suffix) && text.endsWith(suffix) ? left(text, text.length() - suffix.length()) : text;
    }

    private static boolean isAmong(char c, String characters) {
        return characters == null ? Character.isWhitespace(c) : characters.indexOf(c) >= 0;
    }

    public static String stripStart(String text, String unwanted) {
        int begin = 0;
        while (begin < length(text) && isAmong(text.charAt(begin), unwanted)) begin++;
        return substring(text, begin);
    }

    public static String stripEnd(String text, String unwanted) {
        int end = length(text);
        while (end > 0 && isAmong(text.charAt(end - 1), unwanted)) end--;
        return left(text, end);
    }

    private static int clamp(String text, int index) {
        return Math.max(0, Math.min(text.length(), index < 0 ? index + text.length() : index));
    }

    public static String substring(String text, int begin) { return substring(text, begin, length(text)); }

    public static String substring(String text, int begin, int end) {
        return text == null ? null : text.substring(clamp(text, begin), Math.max(clamp(text, begin), clamp(text, end)));
    }

    public static String left(String text, int count) { return substring(text, 0, Math.max(count, 0)); }
    public static String right(String text, int count) { return substring(text, count <= 0 ? length(text) : -count); }

    public static String substringBefore(String text, String separator) {
        return contains(text, separator) ? left(text, text.indexOf(separator)) : text;
    }

    public static String substringBeforeLast(String text, String separator) {
        return contains(text, separator) ? left(text, text.lastIndexOf(separator)) : text;
    }

    public static String substringAfter(String text, String separator) {
        return contains(text, separator) ? text.substring(text.indexOf(separator) + separator.length()) : left(text, 0);
    }

    public static String substringAfterLast(String text, String separator) {
        return contains(text, separator) ? text.substring(text.lastIndexOf(separator) + separator.length()) : left(text, 0);
    }

    public static String substringBetween(String text, String open, String close) {
        String rest = contains(text, open) ? substringAfter(text, open) : null;
        return contains(rest, close) ? substringBefore(rest, close) : null;
    }

    private static String padding(String text, int size, String filler) {
        return left(repeat(defaultIfEmpty(filler, " "), size), size - text.length());
    }

    public static String leftPad(String text, int size) { return leftPad(text, size, ' '); }
    public static String leftPad(String text, int size, char filler) { return leftPad(text, size, String.valueOf(filler)); }
    public static String leftPad(String text, int size, String filler) { return text == null ? null : padding(text, size, filler) + text; }
    public static String rightPad(String text, int size) { return rightPad(text, size, ' '); }
    public static String rightPad(String text, int size, char filler) { return rightPad(text, size, String.valueOf(filler)); }
    public static String rightPad(String text, int size, String filler) { return text == null ? null : text + padding(text, size, filler); }
    public static String center(String text, int size) { return center(text, size, ' '); }
    public static String center(String text, int size, char filler) { return center(text, size, String.valueOf(filler)); }

    public static String center(String text, int size, String filler) {
        return rightPad(leftPad(text, (size + length(text)) / 2, filler), size, filler);
    }

    public static String abbreviate(String text, int width) {
        if (isNotEmpty(text) && width < 4) throw new IllegalArgumentException("Minimum abbreviation width is 4");
        return length(text) <= width ? text : left(text, width - 3) + "...";
    }

    public static String[] split(String text) { return split(text, null); }
    public static String[] split(String text, char separator) { return split(text, String.valueOf(separator)); }

    public static String[] split(String text, String separators) {
        if (text == null) return null;
        ArrayList<String> parts = new ArrayList<>();
        for (int begin = 0, end = 0; begin < text.length(); begin = ++end) {
            while (end < text.length() && !isAmong(text.charAt(end), separators)) end++;
            if (end > begin) parts.add(text.substring(begin, end));
        }
        return parts.toArray(new String[0]);
    }

    @SafeVarargs
    public static <T> String join(T... items) { return join(items, ""); }
    public static String join(Object[] items, String separator) { return items == null ? null : join(Arrays.asList(items), separator); }
    public static String join(Object[] items, char separator) { return join(items, String.valueOf(separator)); }

    public static String join(int[] items, char separator) {
        return items == null ? null : join(Arrays.stream(items).iterator(), separator);
    }

    public static String join(long[] items, char separator) {
        return items == null ? null : join(Arrays.stream(items).iterator(), separator);
    }

    public static String join(Iterable<?> items, String separator) { return items == null ? null : join(items.iterator(), separator); }
    public static String join(Iterable<?> items, char separator) { return join(items, String.valueOf(separator)); }
    public static String join(Iterator<?> items, char separator) { return join(items, String.valueOf(separator)); }
    public static String joinWith(String separator, Object... items) { return join(items, separator); }

    public static String join(Iterator<?> items, String separator) {
        if (items == null) return null;
        StringJoiner joiner = new StringJoiner(defaultString(separator));
        while (items.hasNext()) joiner.add(Objects.toString(items.next(), ""));
        return joiner.toString();
    }
}
