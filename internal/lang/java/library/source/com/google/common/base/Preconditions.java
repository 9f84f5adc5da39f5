package com.google.common.base;

import java.util.Objects;

public final class Preconditions {
    private Preconditions() {}

    public static void checkArgument(boolean holds) { if (!holds) throw new IllegalArgumentException(); }

    public static void checkArgument(boolean holds, Object message) {
        if (!holds) throw new IllegalArgumentException(String.valueOf(message));
    }

    public static void checkState(boolean holds) { if (!holds) throw new IllegalStateException(); }

    public static void checkState(boolean holds, Object message) {
        if (!holds) throw new IllegalStateException(String.valueOf(message));
    }

    public static <T> T checkNotNull(T o) { return Objects.requireNonNull(o); }

    public static <T> T checkNotNull(T o, Object message) {
        return Objects.requireNonNull(o, () -> String.valueOf(message));
    }

    public static <T> T checkNotNull(T o, String template, Object... values) {
        return Objects.requireNonNull(o, () -> Strings.lenientFormat(template, values));
    }

    public static int checkElementIndex(int index, int size) {
        return checkIndex(index, size, index < size, "be less than");
    }

    public static int checkPositionIndex(int index, int size) {
        return checkIndex(index, size, index <= size, "not be greater than");
    }

    public static void checkArgument(boolean holds, String template, Object... values) {
        if (!holds) throw new IllegalArgumentException(Strings.lenientFormat(template, values));
    }

    public static void checkState(boolean holds, String template, Object... values) {
        if (!holds) throw new IllegalStateException(Strings.lenientFormat(template, values));
    }

    private static int checkIndex(int index, int size, boolean fits, String rule) {
        if (index < 0) throw new IndexOutOfBoundsException("index (" + index + ") must not be negative");
        checkArgument(size >= 0, "negative size: %s", size);
        if (!fits) throw new IndexOutOfBoundsException("index (" + index + ") must " + rule + " size (" + size + ")");
        return index;
    }
}
