import java.util.List;

public class Records {
    record Empty() {}

    record Mixed(boolean flag, byte small, char letter, long big, float ratio, double exact, String name) {}

    record Pair<A, B extends Comparable<B>>(A first, B second) implements Comparable<Pair<A, B>> {
        public int compareTo(Pair<A, B> other) { return second.compareTo(other.second); }
    }

    record Range(int from, int to) {
        static final Range NONE = new Range(0, 0);

        Range {
            if (from < 0) throw new IllegalArgumentException("from " + from);
            if (to < from) to = from;
        }

        Range(int to) { this(0, to); }
    }

    record Path(String root, String... parts) {
        Path(String root, String... parts) {
            this.root = root.trim();
            this.parts = parts;
        }

        public String root() { return "/" + root; }
        public String toString() { return root() + "/" + String.join("/", parts); }
    }

    record Names(int o, int other, int hash) {}

    record Loud(String name) {
        public boolean equals(Object other) { System.out.print(name); return true; }
    }

    enum Color {
        RED, GREEN { public String toString() { return "green"; } };

        static Color valueOf(int ordinal) { return values()[ordinal]; }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static Mixed mixed(float ratio, double exact) { return new Mixed(true, (byte) -3, '中', 1L << 40, ratio, exact, null); }

    public static void main(String[] args) {
        System.out.println(new Empty() + " " + new Empty().hashCode() + " " + new Empty().equals(new Empty()));
        System.out.println(mixed(0.5f, 1e10) + " " + mixed(0.5f, 1e10).hashCode());
        System.out.println(mixed(Float.NaN, 0).equals(mixed(Float.NaN, 0)) + " " + mixed(0, 0.0).equals(mixed(0, -0.0)));
        Pair<List<Integer>, String> pair = new Pair<>(List.of(1), "b");
        System.out.println(pair + " " + pair.hashCode() + " " + pair.compareTo(new Pair<>(null, "a")) + " " + pair.equals(null));
        System.out.println(new Range(5, 2) + " " + new Range(3) + " " + Range.NONE.to());
        attempt(() -> new Range(-1, 0));
        System.out.println(new Path(" a ", "b", "c") + " " + new Path("a").equals(new Path("a")));
        System.out.println(new Names(1, 2, 3).hashCode() + " " + new Names(1, 2, 3).equals(new Names(1, 2, 3)));
        record Both(Loud a, Loud b) {}
        System.out.println(new Both(new Loud("a"), new Loud("b")).equals(new Both(new Loud("c"), new Loud("d"))));

        Color.values()[0] = null;
        System.out.println(List.of(Color.values()) + " " + Color.valueOf("GREEN") + " " + Color.valueOf(0));
        attempt(() -> Color.valueOf("green"));
        attempt(() -> Color.valueOf(null));
        attempt(() -> {
            enum Local { ONLY }
            Local.valueOf("other");
        });
        attempt(() -> java.util.concurrent.TimeUnit.valueOf("WEEKS"));
    }
}
