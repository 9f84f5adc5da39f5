package playground;

import java.util.Objects;

/** What a program can say to the playground. It needs no import. */
public final class Playground {
    /** A database outside ZooKeeper, which all processes share. */
    public static final Store store = new Store();

    private Playground() {}

    /** The calling thread is in a section until it leaves. Two threads in one section fail the check "exclusive". */
    public static void enter(String section) { pass(true, Objects.requireNonNull(section, "section")); }

    public static void leave(String section) { pass(false, Objects.requireNonNull(section, "section")); }

    /** The name of this process, such as A. */
    public static native String name();

    /** The connect string of the ZooKeeper that the program runs on. */
    public static String hosts() { return "localhost:2181"; }

    /** One of the choices: the first, unless a trace says otherwise. The bug finder tries each. */
    public static String pick(String... choices) {
        Objects.checkIndex(0, choices.length);
        return choices[choose(choices)];
    }

    /** Each call is atomic, and is a step of its own. */
    public static final class Store {
        private Store() {}

        /** Is null if the key has no value. */
        public String get(String key) { return operate("get", key, null, false, false, 0); }

        public long get(String key, long fallback) {
            String value = get(key);
            return value == null ? fallback : Long.parseLong(value);
        }

        /** Waits until the key has a value. */
        public String await(String key) { return operate("wait", key, null, false, false, 0); }

        public void set(String key, String value) { operate("set", key, Objects.requireNonNull(value), false, false, 0); }

        public void set(String key, long value) { operate("set", key, Long.toString(value), true, false, 0); }

        /** Returns false, and changes nothing, if the key has been written with a higher token. */
        public boolean set(String key, String value, long token) {
            return operate("set", key, Objects.requireNonNull(value), false, true, token) != null;
        }

        /** Appends to a list, which checks can read. To get, the key's value is then the last one. */
        public void add(String key, String value) { operate("add", key, Objects.requireNonNull(value), false, false, 0); }
    }

    private static native void pass(boolean entering, String section);
    private static native int choose(String[] choices);
    private static native String operate(String kind, String key, String value, boolean number, boolean fenced, long token);
}
