import java.util.function.*;

public class EarlyCapture {
    static class Base {
        final Supplier<String> source;

        Base(Supplier<String> source) { this.source = source; }
        Base(Object o, int n) { this(o::toString); }
    }

    String outer = "outer";

    class ByLambda extends Base {
        ByLambda(String s) { super(() -> s + "!"); }
    }

    static class ByAnonymous extends Base {
        ByAnonymous(int n) {
            super(new Object() { public String toString() { return "anonymous" + n; } }, n);
        }
    }

    class Delegating {
        final String text;

        Delegating() { this(outer + switch (outer.length()) { case 5 -> { int n = 2; yield n; } default -> 0; }); }
        Delegating(String text) { this.text = text; }
    }

    enum Rule {
        EVEN(n -> n % 2 == 0), BIG(new IntPredicate() { public boolean test(int n) { return n > 9; } });

        final IntPredicate test;

        Rule(IntPredicate test) { this.test = test; }
    }

    interface Constants { Supplier<Supplier<String>> DEEP = () -> new Supplier<>() { public String get() { return "deep"; } }; }

    final Supplier<Object> fromField = () -> new Object() {
        Supplier<String> inner = () -> outer + EarlyCapture.this.outer.length();

        public String toString() { return inner.get(); }
    };

    EarlyCapture() {}
    EarlyCapture(int n) { outer += n; }

    public static void main(String[] args) {
        EarlyCapture e = new EarlyCapture();
        System.out.println(e.new ByLambda("l").source.get() + new ByAnonymous(3).source.get() + e.new Delegating().text);
        System.out.println(Rule.EVEN.test.test(4) + " " + Rule.BIG.test.test(4) + Constants.DEEP.get().get() + e.fromField.get() + new EarlyCapture(1).fromField.get());
        int seed = args.length + 2;
        class Root {
            int grown = seed * 2;

            class Branch { int all() { return grown + seed + new Object() { int more = seed; }.more; } }
        }
        Root root = new Root();
        Function<Integer, Supplier<Integer>> maker = n -> {
            class Inside { int get() { return n * n; } }
            int sum = new Inside().get() + root.new Branch().all();
            return () -> sum;
        };
        System.out.println(maker.apply(100).get());
        try {
            throw new IllegalStateException("caught");
        } catch (RuntimeException problem) {
            for (String word : new String[] {"each"}) ((Runnable) () -> System.out.println(problem.getMessage() + word + seed)).run();
        }
    }
}
