package org.junit.jupiter.api;

import org.opentest4j.TestAbortedException;

public class Assumptions {
    protected Assumptions() {}

    public static void assumeTrue(boolean holds, String message) {
        if (!holds) throw new TestAbortedException("Assumption failed: " + message);
    }

    public static void assumeTrue(boolean holds) { assumeTrue(holds, "assumption is not true"); }
    public static void assumeFalse(boolean holds) { assumeTrue(!holds, "assumption is not false"); }
    public static void assumeFalse(boolean holds, String message) { assumeTrue(!holds, message); }
}
