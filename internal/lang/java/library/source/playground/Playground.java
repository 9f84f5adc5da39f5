package playground;

import java.util.Objects;

/** What a program can say to the playground. It needs no import. */
public final class Playground {
    private Playground() {}

    /** The calling thread is in a section until it leaves. Two threads in one section fail the check "exclusive". */
    public static void enter(String section) { pass(true, Objects.requireNonNull(section, "section")); }

    public static void leave(String section) { pass(false, Objects.requireNonNull(section, "section")); }

    /** The name of this process, such as A. */
    public static native String name();

    private static native void pass(boolean entering, String section);
}
