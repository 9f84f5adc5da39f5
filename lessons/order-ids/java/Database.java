import playground.Playground;

/** The shop's database, which all processes share. */
public class Database {
    public static long readCounter() {
        return Playground.store.get("counter", 0L);
    }

    public static void writeCounter(long value) {
        Playground.store.set("counter", value);
    }
}
