package org.junit;

public class Assume {
    public static void assumeTrue(String message, boolean holds) {
        if (!holds) throw new AssumptionViolatedException(message);
    }

    public static void assumeTrue(boolean holds) { assumeTrue("got: <false>, expected: is <true>", holds); }
    public static void assumeFalse(boolean holds) { assumeTrue("got: <true>, expected: is <false>", !holds); }
    public static void assumeFalse(String message, boolean holds) { assumeTrue(message, !holds); }
}
