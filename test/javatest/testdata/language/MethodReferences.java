import java.util.function.*;

public class MethodReferences {
    static class Animal {
        final String name;

        Animal() { this("nameless"); }
        Animal(String name) { this.name = name; }

        String speak() { return name + " speaks"; }
    }

    static class Dog extends Animal {
        String speak() { return "woof"; }
        Supplier<String> asAnimal() { return super::speak; }
        Supplier<String> asDog() { return this::speak; }
        Supplier<Tail> tails() { return Tail::new; }

        class Tail { public String toString() { return name + "'s tail"; } }
    }

    static int evaluated;

    static Animal once() { return new Animal("call" + ++evaluated); }
    static String join(String... parts) { return String.join("+", parts); }
    static long twice(long n) { return 2 * n; }
    static <T> T same(T value) { return value; }

    public static void main(String[] args) {
        Supplier<Animal> plain = Animal::new;
        Function<String, Animal> named = Animal::new;
        Function<Animal, String> unbound = Animal::speak;
        Supplier<String> bound = once()::speak;
        System.out.println(unbound.apply(plain.get()) + unbound.apply(named.apply("cat")) + unbound.apply(new Dog()) + bound.get() + bound.get());
        Dog dog = new Dog();
        System.out.println(dog.asAnimal().get() + dog.asDog().get() + dog.tails().get());
        IntFunction<int[][]> arrays = int[][]::new;
        UnaryOperator<int[]> copy = int[]::clone;
        BinaryOperator<String> spread = MethodReferences::join;
        Function<String[], String> whole = MethodReferences::join;
        System.out.println(arrays.apply(3).length + " " + copy.apply(new int[] {4})[0] + spread.apply("a", "b") + whole.apply(new String[] {"c"}));
        Function<Integer, Object> converts = MethodReferences::twice;
        ToDoubleFunction<String> widens = String::length;
        IntUnaryOperator generic = MethodReferences::same;
        BiPredicate<String, String> starts = String::startsWith;
        Function<Character, String> overloaded = String::valueOf;
        System.out.println(converts.apply(4) + " " + widens.applyAsDouble("abc") + generic.applyAsInt(2) + starts.test("ab", "a") + overloaded.apply('c'));
        Consumer<Object> print = System.out::println;
        Runnable blank = System.out::println;
        blank.run();
        print.accept(MethodReferences.<Supplier<String>>same("text"::toUpperCase).get());
    }
}
