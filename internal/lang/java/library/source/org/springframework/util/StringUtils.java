package org.springframework.util;

public abstract class StringUtils {
    public StringUtils() {}

    public static boolean isEmpty(Object text) { return text == null || "".equals(text); }
    public static boolean hasLength(CharSequence text) { return text != null && text.length() > 0; }
    public static boolean hasLength(String text) { return hasLength((CharSequence) text); }
    public static boolean hasText(CharSequence text) { return text != null && !text.toString().isBlank(); }
    public static boolean hasText(String text) { return hasText((CharSequence) text); }
}
