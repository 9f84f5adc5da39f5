import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

public class Choice {
    static String f(int x) { return "int"; }
    static String f(long x) { return "long"; }
    static String f(double x) { return "double"; }
    static String f(Integer x) { return "Integer"; }
    static String f(Object x) { return "Object"; }
    static String f(int... x) { return "int..."; }
    static String g(Object... x) { return "Object..." + (x == null ? -1 : x.length); }
    static String g(String s, String... x) { return "String..." + x.length; }
    static String h(Runnable r) { return "Runnable"; }
    static String h(Callable<?> c) { return "Callable"; }
    static String k(IntSupplier s) { return "IntSupplier"; }
    static String k(Supplier<Integer> s) { return "Supplier"; }
    static <T> String m(Collection<T> c) { return "Collection"; }
    static <T> String m(List<T> c) { return "List"; }
    static <T> T id(T t) { return t; }
    static void nothing() {}
    static int one() { return 1; }

    public static void main(String[] args) {
        byte b = 1; char c = 'c'; Short s = 2; Integer boxed = 3; boolean yes = args.length == 0;
        System.out.println(f(b) + f(c) + f(s) + f(boxed) + f(1f) + f(1L) + f() + f(1, 2) + f("") + f(id(1)) + f(id(1L)));
        System.out.println(f(yes ? 1 : boxed) + f(yes ? boxed : null) + f(yes ? 1 : 2.0) + f(yes ? 1 : "") + f(yes ? s : c));
        System.out.println(g() + g(1) + g(new Object[2]) + g((Object[]) null) + g((Object) null) + g(new int[3]) + g(1, ""));
        System.out.println(h(() -> {}) + h(() -> 1) + h(() -> one()) + h(() -> nothing()) + h(() -> { throw new Exception(); })
            + h(() -> { while (true) Thread.sleep(1); }) + h(() -> { while (true) break; }) + h(Choice::one) + h(Choice::nothing) + h(Object::new));
        System.out.println(k(() -> 1) + k(() -> Integer.valueOf(1)) + k(Choice::one));
        System.out.println(m(new ArrayList<>()) + m(Set.of()) + m(Collections.emptyList()));
        System.out.println(yes ? c : 0);
        System.out.println(yes ? c : b);
        System.out.println(yes ? 65 : c);
        System.out.println(yes ? c : 70000);
        System.out.println(yes ? boxed : (Double) 2.0);
        System.out.println(id(new char[] {'o', 'k'}));
        System.out.println(switch (b) { case 1 -> c; default -> 'd'; });
        var mixed = switch (b) { case 1 -> 1; case 2 -> 2L; default -> 3f; };
        System.out.println(mixed);
        List<Integer> list = new ArrayList<>(List.of(5, 1, 0));
        list.remove(1);
        list.remove((Integer) 0);
        System.out.println(list);
        Byte small = 100; Character letter = 65;
        small++; letter++; b += 300.7; c *= 1.1; boxed <<= 33L;
        Object text = "a";
        text += "b";
        System.out.println(small + " " + letter + " " + b + " " + c + " " + boxed + " " + text + (char) (c + 1) + (int) (Object) 4 + (long) boxed);
        final int folded = 'a' + 1;
        char narrow = folded;
        System.out.println(narrow + "" + 1.0e10f + 1e-4 + (0.1f + 0.2f) + 5 / 2 + 5 % -3 + (-1 >>> 28) + (1L << 65) + (byte) 200 + (int) 1e20 + ("a" + 1 == "a1"));
    }
}
