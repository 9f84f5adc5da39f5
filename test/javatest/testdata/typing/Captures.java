import java.util.*;
import java.util.function.*;

public class Captures<T> {
    T held;
    final String name;

    Captures(String name) { this.name = name; }

    class Inner {
        T get() { return held; }
        class Deeper { String both() { return name + get() + Captures.this.name.length(); } }
    }

    static class Apart extends Captures<Integer>.Inner {
        Apart(Captures<Integer> outer) { outer.super(); }
    }

    abstract static class Eager {
        Eager(Supplier<String> early) { System.out.println(early.get() + describe()); }
        abstract String describe();
    }

    class Early extends Eager {
        Early(int n) { super(() -> "early" + n); }
        String describe() { return name; }
    }

    enum Sign {
        PLUS("+") { int apply(int n) { return n + ordinal(); } }, MINUS("-") { int apply(int n) { return -n; } };
        final String text;
        Sign(String text) { this.text = text + name(); }
        abstract int apply(int n);
    }

    void locals(int first) {
        String late = "late" + first;
        class Counter {
            Counter next(int left) { return left == 0 ? this : ((Supplier<Counter>) Counter::new).get().next(left - 1); }
            String show() { return late + first + name; }
        }
        class Louder extends Counter {
            String show() { return super.show().toUpperCase() + new Counter() {}.show(); }
        }
        Supplier<Supplier<Counter>> twice = () -> () -> new Louder();
        System.out.println(new Counter().next(3).show() + " " + twice.get().get().show());
        new Eager(() -> late) { String describe() { return late + first; } };
        System.out.println(new Counter().getClass().getName() + " " + new Object() {}.getClass().getName());
    }

    public static void main(String[] args) {
        Captures<Integer> outer = new Captures<>("outer");
        outer.held = 41;
        outer.held++;
        System.out.println(outer.new Inner().new Deeper().both() + (new Apart(outer).get() + 1));
        outer.new Early(1);
        outer.locals(7);
        List<IntSupplier> each = new ArrayList<>();
        for (int n : new int[] {1, 2}) each.add(() -> { Runnable r = new Runnable() { public void run() { each.size(); } }; r.run(); return n; });
        each.forEach(s -> System.out.println(s.getAsInt()));
        StringBuilder once = new StringBuilder("x");
        Supplier<String> bound = once::toString;
        once = null;
        System.out.println(bound.get());
        try { Supplier<String> broken = once::toString; } catch (NullPointerException e) { System.out.println("at once"); }
        for (Sign sign : Sign.values()) System.out.println(sign.text + sign.apply(5) + sign.getClass().getName());
        Object o = "pattern";
        if (!(o instanceof String s) || s.isEmpty()) return;
        Runnable later = () -> System.out.println(s.length());
        later.run();
        var shape = new Object() { int sides = 3; int more() { return ++sides; } };
        System.out.println(shape.more() + shape.sides);
    }
}
