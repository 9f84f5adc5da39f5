public class Patterns {
    sealed interface Expr permits Num, Add, Neg {}
    record Num(int value) implements Expr {}
    record Add(Expr left, Expr right) implements Expr {}

    static non-sealed class Neg implements Expr {
        Expr of;

        Neg(Expr of) { this.of = of; }
    }

    static Object shared = "field";
    static boolean fromInitializer = shared instanceof String s && s.length() == 5;
    static String s = "the field s";

    static int eval(Expr e) {
        if (e instanceof Num n) return n.value();
        else if (e instanceof Add a) return eval(a.left()) + eval(a.right());
        if (!(e instanceof Neg n)) throw new AssertionError();
        return -eval(n.of);
    }

    static String describe(Object o) {
        if (!(o instanceof String s) || s.isEmpty()) return s;
        return o instanceof CharSequence c && c.length() > 2 ? s + c.charAt(2) : s;
    }

    public static void main(String[] args) {
        System.out.println(eval(new Add(new Num(2), new Neg(new Add(new Num(3), new Num(4))) {})) + " " + fromInitializer);
        System.out.println(describe(1) + describe("") + describe("ab") + describe("abc") + describe(null));
        Object[] all = {1, 2.5, new int[] {7}, "end"};
        int i = 0;
        while (!(all[i] instanceof String found)) {
            System.out.println(String.valueOf(all[i] instanceof Number n && n.intValue() > 1) + (all[i] instanceof int[] ints ? ints[0] : -1));
            i++;
        }
        Runnable later = () -> System.out.println(found + (found instanceof Comparable<String>));
        later.run();
        for (Expr e = new Neg(new Neg(new Num(1))); e instanceof Neg neg; e = neg.of) System.out.println(eval(neg));
        if (all[0] instanceof Integer n) {
            n += 5;
            System.out.println(n + " " + all[0]);
        }
    }
}
