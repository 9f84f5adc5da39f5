package playground;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Stands in for the playground's own class. It checks nothing, and only says on System.err what happens. */
public final class Playground {
    private static final String NAME = System.getProperty("playground.name", "A");
    private static final String HOSTS = System.getProperty("playground.hosts", "localhost:2181");

    /** A database outside ZooKeeper: the file that -Dplayground.store=FILE names. Delete it to start afresh. */
    public static final Store store = new Store(System.getProperty("playground.store", "store.properties"));

    private Playground() {}

    public static void enter(String section) {
        report("enters", section);
    }

    public static void leave(String section) {
        report("leaves", section);
    }

    /** The name of this process, which -Dplayground.name=B sets. */
    public static String name() {
        return NAME;
    }

    /** The connect string, which -Dplayground.hosts=HOSTS sets. */
    public static String hosts() {
        return HOSTS;
    }

    public static String pick(String... choices) {
        return choices[0];
    }

    private static void report(String verb, String section) {
        System.err.println(name() + " (" + Thread.currentThread().getName() + ") " + verb + " " + section);
    }

    public static final class Store {
        private final String file;

        private Store(String file) {
            this.file = file.intern();
        }

        public String get(String key) {
            return change(values -> values.getProperty(key));
        }

        public long get(String key, long fallback) {
            String value = get(key);
            return value == null ? fallback : Long.parseLong(value);
        }

        public String await(String key) {
            String value;
            while ((value = get(key)) == null) {
                LockSupport.parkNanos(20_000_000);
            }
            return value;
        }

        public void set(String key, String value) {
            change(values -> values.setProperty(key, value));
        }

        public void set(String key, long value) {
            set(key, Long.toString(value));
        }

        public boolean set(String key, String value, long token) {
            return change(values -> {
                if (token < Long.parseLong(values.getProperty(key + ".token", Long.toString(token)))) {
                    return false;
                }
                values.setProperty(key + ".token", Long.toString(token));
                values.setProperty(key, value);
                return true;
            });
        }

        public void add(String key, String value) {
            report("adds", value + " to " + key);
            set(key, value);
        }

        /** A file lock keeps other processes out, and the monitor this one's other threads. */
        private <T> T change(Function<Properties, T> action) {
            synchronized (file) {
                try (RandomAccessFile stored = new RandomAccessFile(file, "rw")) {
                    stored.getChannel().lock();
                    byte[] content = new byte[(int) stored.length()];
                    stored.readFully(content);
                    Properties values = new Properties();
                    values.load(new StringReader(new String(content, StandardCharsets.UTF_8)));
                    T result = action.apply(values);
                    StringWriter written = new StringWriter();
                    values.store(written, null);
                    stored.setLength(0);
                    stored.write(written.toString().getBytes(StandardCharsets.UTF_8));
                    return result;
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
    }
}
