package java.lang;

import java.io.Serializable;
import playground.internal.Machine;

public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff, MIN_SURROGATE = 0xd800, MAX_SURROGATE = 0xdfff;
    public static final char MIN_HIGH_SURROGATE = 0xd800, MAX_HIGH_SURROGATE = 0xdbff, MIN_LOW_SURROGATE = 0xdc00,
        MAX_LOW_SURROGATE = 0xdfff;
    public static final int MIN_RADIX = 2, MAX_RADIX = 36, SIZE = 16, BYTES = 2;
    public static final int MIN_CODE_POINT = 0, MIN_SUPPLEMENTARY_CODE_POINT = 0x10000, MAX_CODE_POINT = 0x10ffff;
    public static final byte UNASSIGNED = 0, UPPERCASE_LETTER = 1, LOWERCASE_LETTER = 2, TITLECASE_LETTER = 3, MODIFIER_LETTER = 4,
        OTHER_LETTER = 5, NON_SPACING_MARK = 6, ENCLOSING_MARK = 7, COMBINING_SPACING_MARK = 8, DECIMAL_DIGIT_NUMBER = 9,
        LETTER_NUMBER = 10, OTHER_NUMBER = 11, SPACE_SEPARATOR = 12, LINE_SEPARATOR = 13, PARAGRAPH_SEPARATOR = 14, CONTROL = 15,
        FORMAT = 16, PRIVATE_USE = 18, SURROGATE = 19, DASH_PUNCTUATION = 20, START_PUNCTUATION = 21, END_PUNCTUATION = 22,
        CONNECTOR_PUNCTUATION = 23, OTHER_PUNCTUATION = 24, MATH_SYMBOL = 25, CURRENCY_SYMBOL = 26, MODIFIER_SYMBOL = 27,
        OTHER_SYMBOL = 28, INITIAL_QUOTE_PUNCTUATION = 29, FINAL_QUOTE_PUNCTUATION = 30;

    private final char value;

    public Character(char value) { this.value = value; }

    public static native Character valueOf(char value);
    public static native int getType(int c);
    public static native int toUpperCase(int c);
    public static native int toLowerCase(int c);
    public static native int toTitleCase(int c);
    /** Whether c has the Unicode property of that name. */
    private static native boolean has(int c, String property);

    private static boolean hasType(int c, int first, int last) {
        int type = getType(c);
        return type >= first && type <= last;
    }

    public static boolean isDefined(int c) { return getType(c) != UNASSIGNED; }
    public static boolean isDigit(int c) { return c < 128 ? c >= '0' && c <= '9' : getType(c) == DECIMAL_DIGIT_NUMBER; }

    public static boolean isLetter(int c) {
        return c < 128 ? (c | 32) >= 'a' && (c | 32) <= 'z' : hasType(c, UPPERCASE_LETTER, OTHER_LETTER);
    }

    public static boolean isLetterOrDigit(int c) { return isLetter(c) || isDigit(c); }
    public static boolean isAlphabetic(int c) { return isLetter(c) || getType(c) == LETTER_NUMBER || has(c, "Other_Alphabetic"); }
    public static boolean isIdeographic(int c) { return has(c, "Ideographic"); }

    public static boolean isUpperCase(int c) {
        return c < 128 ? c >= 'A' && c <= 'Z' : getType(c) == UPPERCASE_LETTER || has(c, "Other_Uppercase");
    }

    public static boolean isLowerCase(int c) {
        return c < 128 ? c >= 'a' && c <= 'z' : getType(c) == LOWERCASE_LETTER || has(c, "Other_Lowercase");
    }

    public static boolean isTitleCase(int c) { return getType(c) == TITLECASE_LETTER; }
    public static boolean isSpaceChar(int c) { return hasType(c, SPACE_SEPARATOR, PARAGRAPH_SEPARATOR); }
    public static boolean isISOControl(int c) { return c >= 0 && c < 32 || c >= 127 && c < 160; }

    public static boolean isWhitespace(int c) {
        return c < 128 ? c <= ' ' && (c >= 28 || c >= '\t' && c <= '\r') : isSpaceChar(c) && c != 0xa0 && c != 0x2007 && c != 0x202f;
    }

    public static boolean isJavaIdentifierStart(int c) {
        int type = getType(c);
        return isLetter(c) || type == LETTER_NUMBER || type == CURRENCY_SYMBOL || type == CONNECTOR_PUNCTUATION;
    }

    public static boolean isJavaIdentifierPart(int c) {
        int type = getType(c);
        return isJavaIdentifierStart(c) || isDigit(c) || type == NON_SPACING_MARK || type == COMBINING_SPACING_MARK
            || isIdentifierIgnorable(c);
    }

    public static boolean isIdentifierIgnorable(int c) { return isISOControl(c) && !isWhitespace(c) || getType(c) == FORMAT; }

    public static int digit(int c, int radix) {
        int value = digitValue(c);
        return radix >= MIN_RADIX && radix <= MAX_RADIX && value < radix ? value : -1;
    }

    private static int digitValue(int c) {
        if (c >= 'Ａ' && c <= 'ｚ') c -= 'Ａ' - 'A';
        if (c < 128) return isDigit(c) ? c - '0' : isLetter(c) ? (c | 32) - 'a' + 10 : -1;
        // Unicode keeps each script's ten digits together, from zero up.
        int before = 0;
        while (isDigit(c - before)) before++;
        return (before - 1) % 10;
    }

    public static int getNumericValue(int c) {
        if (c > 127 && hasType(c, LETTER_NUMBER, OTHER_NUMBER)) throw Machine.unsupported("Character.getNumericValue of " + toString(c));
        return digitValue(c);
    }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static int getType(char c) { return getType((int) c); }
    public static char toUpperCase(char c) { return (char) toUpperCase((int) c); }
    public static char toLowerCase(char c) { return (char) toLowerCase((int) c); }
    public static char toTitleCase(char c) { return (char) toTitleCase((int) c); }
    public static boolean isSpace(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\r'; }

    public static boolean isValidCodePoint(int c) { return c >= 0 && c <= MAX_CODE_POINT; }
    public static boolean isBmpCodePoint(int c) { return c >>> 16 == 0; }
    public static boolean isSupplementaryCodePoint(int c) { return c > MAX_VALUE && c <= MAX_CODE_POINT; }
    public static boolean isHighSurrogate(char c) { return c >= MIN_HIGH_SURROGATE && c <= MAX_HIGH_SURROGATE; }
    public static boolean isLowSurrogate(char c) { return c >= MIN_LOW_SURROGATE && c <= MAX_LOW_SURROGATE; }
    public static boolean isSurrogate(char c) { return c >= MIN_SURROGATE && c <= MAX_SURROGATE; }
    public static boolean isSurrogatePair(char high, char low) { return isHighSurrogate(high) && isLowSurrogate(low); }
    public static int charCount(int c) { return c > MAX_VALUE ? 2 : 1; }
    public static int toCodePoint(char high, char low) { return (high - MIN_HIGH_SURROGATE << 10) + low - MIN_LOW_SURROGATE + 0x10000; }
    public static char highSurrogate(int c) { return (char) (MIN_HIGH_SURROGATE + (c - 0x10000 >> 10)); }
    public static char lowSurrogate(int c) { return (char) (MIN_LOW_SURROGATE + (c & 0x3ff)); }
    public static char[] toChars(int c) { return toString(c).toCharArray(); }
    public static int codePointAt(char[] chars, int index) { return codePointAt(new String(chars), index); }

    public static int codePointAt(CharSequence text, int index) {
        char c = text.charAt(index);
        return isHighSurrogate(c) && index + 1 < text.length() && isLowSurrogate(text.charAt(index + 1))
            ? toCodePoint(c, text.charAt(index + 1)) : c;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char c = text.charAt(index - 1);
        return index > 1 && isSurrogatePair(text.charAt(index - 2), c) ? toCodePoint(text.charAt(index - 2), c) : c;
    }

    public static int codePointCount(CharSequence text, int begin, int end) {
        if (begin < 0 || begin > end || end > text.length()) throw new IndexOutOfBoundsException();
        int count = 0;
        for (int at = begin; at < end; at += charCount(codePointAt(text, at))) count++;
        return count;
    }

    public static int offsetByCodePoints(CharSequence text, int index, int offset) {
        for (; offset > 0 && index < text.length(); offset--) index += charCount(codePointAt(text, index));
        for (; offset < 0 && index > 0; offset++) index -= charCount(codePointBefore(text, index));
        if (offset != 0 || index < 0 || index > text.length()) throw new IndexOutOfBoundsException();
        return index;
    }

    public static String toString(char c) { return String.valueOf(c); }

    public static String toString(int c) {
        if (!isValidCodePoint(c)) throw new IllegalArgumentException(String.format("Not a valid Unicode code point: 0x%X", c));
        return c <= MAX_VALUE ? String.valueOf((char) c) : "" + highSurrogate(c) + lowSurrogate(c);
    }

    public static int hashCode(char c) { return c; }
    public static int compare(char a, char b) { return a - b; }
    public static char reverseBytes(char c) { return (char) (c << 8 | c >> 8); }

    public char charValue() { return value; }
    public String toString() { return String.valueOf(value); }
    public int hashCode() { return value; }
    public boolean equals(Object other) { return other instanceof Character that && value == that.value; }
    public int compareTo(Character other) { return value - other.value; }
}
