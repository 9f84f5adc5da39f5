import java.util.*;
import java.util.function.*;

public class Functions {
    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        Function<Integer, Integer> twice = n -> 2 * n, next = n -> n + 1;
        BiFunction<Integer, Integer, Integer> sum = Integer::sum;
        Predicate<String> empty = String::isEmpty, brief = s -> s.length() < 3;
        IntUnaryOperator square = n -> n * n;
        IntPredicate even = n -> n % 2 == 0;
        BiPredicate<String, String> starts = String::startsWith;
        print(twice.andThen(next).apply(5), twice.compose(next).apply(5), sum.andThen(twice).apply(1, 2),
                Function.identity().apply("i"));
        print(empty.negate().and(brief).test("ab"), empty.or(brief).test("abc"), Predicate.not(empty).test(""),
                Predicate.isEqual("a").test("a"));
        print(square.andThen(n -> -n).applyAsInt(3), even.negate().test(3), starts.negate().test("ab", "a"),
                UnaryOperator.identity().apply(1));
        print(BinaryOperator.<String>maxBy(Comparator.comparing(String::length)).apply("a", "b"));
        Consumer<String> out = System.out::println;
        out.andThen(s -> out.accept(s + "!")).accept("hi");
    }
}
