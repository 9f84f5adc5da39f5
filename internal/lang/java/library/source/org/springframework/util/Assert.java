package org.springframework.util;

public abstract class Assert {
    public Assert() {}

    public static void notNull(Object value, String message) { isTrue(value != null, message); }
    public static void isNull(Object value, String message) { isTrue(value == null, message); }
    public static void hasLength(String text, String message) { isTrue(StringUtils.hasLength(text), message); }
    public static void hasText(String text, String message) { isTrue(StringUtils.hasText(text), message); }

    public static void isTrue(boolean condition, String message) {
        if (!condition) throw new IllegalArgumentException(message);
    }

    public static void state(boolean condition, String message) {
        if (!condition) throw new IllegalStateException(message);
    }
}
