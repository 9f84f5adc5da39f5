import java.util.function.*;

public class Lambdas {
    interface Greeter {
        String greet(String name);
        boolean equals(Object other);

        default Greeter twice() { return name -> greet(greet(name)); }
    }

    interface Marker {}
    interface Texts extends Function<String, String> { String apply(String s); }

    static IntUnaryOperator factorial = n -> n == 0 ? 1 : n * Lambdas.factorial.applyAsInt(n - 1);
    String mark = "!";

    Supplier<Supplier<String>> nested(long a, double b) { return () -> () -> mark + a + b + this.mark.length(); }
    static Runnable constant() { return () -> {}; }
    static Runnable capturing(int n) { return () -> System.out.print(n); }

    public static void main(String[] args) {
        Greeter hello = name -> "hello " + name;
        System.out.println(hello.twice().greet("you") + " " + hello.equals(hello) + hello.equals(hello.twice()) + factorial.applyAsInt(10));
        System.out.println(new Lambdas().nested(1L << 40, 0.5).get().get());
        System.out.println((constant() == constant()) + " " + (capturing(1) == capturing(1)));
        Function<Integer, Function<Integer, Function<Integer, Integer>>> curried = a -> b -> c -> a * b + c;
        BiFunction<Integer, Integer, Integer> typed = (Integer a, Integer b) -> { a += b; return a; };
        BinaryOperator<Long> inferred = (var a, var b) -> a - b;
        System.out.println(curried.apply(2).apply(3).apply(4) + " " + typed.andThen(n -> n * 1.5).apply(1, 2) + " " + inferred.apply(1L, 3L));
        Object both = (Runnable & Marker) () -> System.out.println("marked");
        ((Runnable) both).run();
        System.out.println((both instanceof Marker) + " " + (both instanceof Greeter));
        Function<String, String> general = (Texts) s -> s + s;
        System.out.println(general.compose((Integer n) -> "n" + n).apply(1));
        Supplier<Runnable> chosen = args.length > 0 ? () -> null : () -> () -> System.out.println("chosen");
        chosen.get().run();
        Consumer<StringBuilder> dropsResult = b -> b.append("x");
        Consumer raw = dropsResult;
        try {
            raw.accept("not a builder");
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
    }
}
