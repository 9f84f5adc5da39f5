import java.util.function.Supplier;

public class LocalClasses {
    int field = 100;

    Supplier<String> make(int start, String label) {
        long step = start * 2L;
        class Counter {
            long count = start;

            Counter() {}
            Counter(int extra) { this(); count += extra + step; }

            Counter twin() { return new Counter(1); }
            public String toString() { return label + count + "/" + field; }
        }
        class Loud extends Counter {
            class Echo { String say() { return label + step; } }

            public String toString() { return super.toString().toUpperCase() + new Echo().say(); }
        }
        Supplier<Counter> constructor = Loud::new;
        return () -> new Counter().twin() + " " + constructor.get() + " " + new Counter(5) {
            public String toString() { return "anonymous " + count + label; }
        };
    }

    static int factorial(int n) {
        int one = n / n;
        class Step {
            int of(int k) { return k == 0 ? one : k * new Step().of(k - 1); }
        }
        return new Step().of(n);
    }

    public static void main(String[] args) {
        System.out.println(new LocalClasses().make(3, "c").get() + " " + factorial(5));
        record Point(int x, int y) {}
        enum Side { LEFT, RIGHT }
        interface Named { String name(); }
        Named named = Side.RIGHT::name;
        System.out.println(new Point(1, 2) + named.name());
        var counter = new Object() {
            int count;

            int next() { return ++count; }
        };
        counter.next();
        System.out.println(counter.next() + counter.count);
        Runnable[] all = new Runnable[3];
        for (int i = 0; i < all.length; i++) {
            int mine = i;
            all[i] = new Runnable() {
                public void run() {
                    new Runnable() {
                        public void run() { System.out.println(mine + " " + getClass().getName()); }
                    }.run();
                }
            };
        }
        for (Runnable r : all) r.run();
    }
}
