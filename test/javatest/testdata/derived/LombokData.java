import lombok.*;
import lombok.experimental.Accessors;
import lombok.experimental.FieldDefaults;

public class LombokData {
    @Data
    static class Server {
        static int count;
        private final String host;
        private Long session;
        private int port = 2181;
        private boolean up, isLeader;
        private Boolean voting;
        private long zxid = -5L << 33;
        private double load = 0.25;
        private float share = 1.5f;
        private char mark = 'x';
        private byte[] data = {1, 2};
        private String[][] grid = {{"a"}, null};
        private transient int cache = 7;
        @NonNull private String uName;
        @Getter(AccessLevel.NONE) @Setter(AccessLevel.NONE) private int hidden = 3;

        public int getPort() { return port + 1; }
    }

    @Data @NoArgsConstructor @AllArgsConstructor
    static class Base<T> { T id; }

    @Getter @ToString(callSuper = true, exclude = "secret") @EqualsAndHashCode(callSuper = true, of = {"name"})
    static class Child extends Base<Integer> { String name = "n", secret = "s"; }

    @Value(staticConstructor = "of")
    static class Point {
        @With int x;
        int y;
        String unit = "px";
    }

    @Data @Accessors(chain = true)
    static class Chained { int a; String b; }

    @Getter @Setter @Accessors(fluent = true, prefix = "m") @ToString(includeFieldNames = false)
    static class Fluent { int mSize; }

    @ToString(onlyExplicitlyIncluded = true) @EqualsAndHashCode @FieldDefaults(makeFinal = true, level = AccessLevel.PRIVATE)
    @RequiredArgsConstructor(staticName = "make") @NoArgsConstructor(force = true)
    static class Chosen {
        @ToString.Include(name = "A") int a;
        @EqualsAndHashCode.Exclude String b;
        @ToString.Include(rank = 1) int twice() { return 2 * a; }
    }

    @Getter @AllArgsConstructor @ToString
    enum Mode {
        FAST(1), SLOW(2);
        private final int code;
    }

    @ToString enum Bare { ONE }

    static class Lazy {
        @Getter(lazy = true) private final String value = load();
        @Getter @Setter private static int shared;

        String load() { System.out.println("loading"); return null; }
    }

    public static void main(String[] args) {
        Server server = new Server("h", "u"), twin = new Server("h", "u");
        System.out.println(server + " " + server.hashCode() + " " + server.equals(twin));
        twin.setCache(8);
        System.out.println(server.equals(twin));
        server.setUp(true);
        server.setLeader(true);
        server.setVoting(false);
        server.setSession(9L);
        System.out.println(server.isUp() + " " + server.isLeader() + " " + server.getVoting() + " " + server.getUName());
        System.out.println(server.hashCode() + " " + server.equals(twin));
        try {
            server.setUName(null);
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
        Child child = new Child();
        child.setId(4);
        System.out.println(child + " " + child.hashCode() + " " + new Base<>(4).equals(child) + " " + new Base<>(4).equals(new Base<>(4)));
        Point point = Point.of(1, 2);
        System.out.println(point.withX(5) + " " + (point.withX(1) == point) + " " + point.hashCode() + " " + point.getUnit());
        System.out.println(new Chained().setA(1).setB("b") + " " + new Fluent().size(3) + " " + new Fluent().size());
        System.out.println(Chosen.make(2, "b") + " " + new Chosen() + " " + Chosen.make(2, "b").equals(Chosen.make(2, "c")));
        System.out.println(Mode.SLOW + " " + Mode.FAST.getCode() + " " + Bare.ONE);
        Lazy lazy = new Lazy();
        Lazy.setShared(2);
        System.out.println(Lazy.getShared());
        System.out.println(lazy.getValue() + lazy.getValue());
    }
}
