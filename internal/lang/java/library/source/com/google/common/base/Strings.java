package com.google.common.base;

import java.util.Arrays;

public final class Strings {
    private Strings() {}

    public static boolean isNullOrEmpty(String text) { return text == null || text.isEmpty(); }
    public static String nullToEmpty(String text) { return text == null ? "" : text; }
    public static String emptyToNull(String text) { return isNullOrEmpty(text) ? null : text; }
    public static String padStart(String text, int length, char pad) { return padding(text, length, pad) + text; }
    public static String padEnd(String text, int length, char pad) { return text + padding(text, length, pad); }

    private static String padding(String text, int length, char pad) {
        return String.valueOf(pad).repeat(Math.max(length, text.length()) - text.length());
    }

    public static String repeat(String text, int count) {
        Preconditions.checkArgument(count >= 0, "invalid count: %s", count);
        return text.repeat(count);
    }

    public static String lenientFormat(String template, Object... values) {
        StringBuilder text = new StringBuilder();
        String rest = String.valueOf(template);
        int used = 0;
        for (int at; used < values.length && (at = rest.indexOf("%s")) >= 0; rest = rest.substring(at + 2)) {
            text.append(rest, 0, at).append(values[used++]);
        }
        text.append(rest);
        if (used < values.length) text.append(" ").append(Arrays.asList(values).subList(used, values.length));
        return text.toString();
    }
}
