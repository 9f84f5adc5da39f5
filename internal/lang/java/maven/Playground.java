package playground;

/** Stands in for the playground's own class. It checks nothing, and only says on System.err what happens. */
public final class Playground {
    private Playground() {}

    public static void enter(String section) {
        report("enters", section);
    }

    public static void leave(String section) {
        report("leaves", section);
    }

    /** The name of this process, which -Dplayground.name=B sets. */
    public static String name() {
        return System.getProperty("playground.name", "A");
    }

    private static void report(String verb, String section) {
        System.err.println(name() + " (" + Thread.currentThread().getName() + ") " + verb + " " + section);
    }
}
