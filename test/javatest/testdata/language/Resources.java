public class Resources {
    record Door(String name, boolean jams) implements AutoCloseable {
        Door {
            if (name == null) throw new IllegalArgumentException("no door");
            System.out.println("open " + name);
        }

        public void close() throws java.io.IOException {
            System.out.println("close " + name);
            if (jams) throw new java.io.IOException(name + " jams");
        }
    }

    static void show(Exception e) {
        System.out.println(e);
        for (Throwable other : e.getSuppressed()) System.out.println("  suppressed " + other.getMessage());
    }

    static String returns() throws Exception {
        try (Door a = new Door("r", false); Door none = null) {
            return a.name();
        } finally {
            System.out.println("finally");
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(returns());
        try (Door a = new Door("a", true); var b = new Door("b", true)) {
            throw new IllegalStateException("body");
        } catch (Exception e) {
            show(e);
        }
        try (Door a = new Door("c", true); Door b = new Door("d", true);) {
            System.out.println("body");
        } catch (java.io.IOException e) {
            show(e);
        }
        try (Door a = new Door("e", false); Door b = new Door(null, false)) {
            System.out.println("never");
        } catch (RuntimeException e) {
            show(e);
        }
        Door existing = new Door("f", false);
        for (int i = 0; i < 3; i++) {
            try (existing; AutoCloseable lambda = () -> System.out.println("lambda")) {
                if (i == 0) continue;
                break;
            }
        }
    }
}
