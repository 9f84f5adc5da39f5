public class Overloads {
    static String f(int n) { return "int"; }
    static String f(long n) { return "long"; }
    static String f(double n) { return "double"; }
    static String f(Object o) { return "Object"; }
    static String f(CharSequence s) { return "CharSequence"; }
    static String f(String s) { return "String"; }
    static String f(int... all) { return "int..."; }

    static String g(Number n, Object o) { return "Number,Object"; }
    static String g(Integer n, String s) { return "Integer,String"; }
    static <T extends Comparable<T>> String h(T value) { return "comparable"; }
    static String h(Object value) { return "any"; }

    interface Action { void run(); }
    interface Source { int get(); }

    static String run(Action a) { return "action"; }
    static String run(Source s) { return "source"; }

    static class Base {
        String take(Object o) { return "Base.Object"; }
        String take(long n) { return "Base.long"; }
    }

    static class Derived extends Base {
        String take(String s) { return "Derived.String"; }
        String take(Object o) { return "Derived.Object"; }
    }

    public static void main(String[] args) {
        byte b = 1;
        Object hidden = "s";
        System.out.println(f(b) + f('c') + f(1L) + f(1f) + f(true) + f("s") + f(new StringBuilder()) + f(hidden) + f() + f(1, 2));
        System.out.println(f(Integer.valueOf(1)) + f(new int[0]) + f(b + b) + f(b > 0 ? 1 : 2L) + f((String) null) + f(new char[0]));
        System.out.println(g(1, "s") + g(1, 1) + g(1.0, "s") + g(null, null) + h("s") + h(hidden) + h(1));
        System.out.println(run(() -> {}) + run(() -> 1) + run(() -> "s".length()) + run(() -> System.out.print("")));
        Base base = new Derived();
        System.out.println(base.take("s") + new Derived().take("s") + new Derived().take(1));
        System.out.println(new char[] {'o', 'k'});
        System.out.println('a' + 1);
    }
}
