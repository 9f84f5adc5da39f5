package org.apache.commons.lang;

/** Version 2 differs from 3 in counting an empty string as numeric and as letters. */
public class StringUtils extends org.apache.commons.lang3.StringUtils {
    public static boolean isNumeric(String text) { return "".equals(text) || isNumeric((CharSequence) text); }
    public static boolean isAlpha(String text) { return "".equals(text) || isAlpha((CharSequence) text); }
    public static boolean isAlphanumeric(String text) { return "".equals(text) || isAlphanumeric((CharSequence) text); }
}
