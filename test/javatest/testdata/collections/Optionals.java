import java.util.*;
import java.util.concurrent.*;

public class Optionals {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        Optional<String> some = Optional.of("zk"), none = Optional.ofNullable(null);
        for (Optional<String> o : List.of(some, none)) {
            print(o, o.isPresent(), o.isEmpty(), o.map(String::length), o.filter(s -> s.startsWith("x")),
                    o.flatMap(s -> Optional.of(s + s)), o.map(s -> null));
            print(o.orElse("else"), o.orElseGet(() -> "got"), o.or(() -> Optional.of("or")), o.stream().count(),
                    o.hashCode(), o.equals(Optional.of("zk")));
            o.ifPresentOrElse(System.out::println, () -> System.out.println("nothing"));
            show(o::get);
            show(() -> o.orElseThrow(() -> new java.io.IOException("gone")));
        }
        show(() -> Optional.of(null));
        print(OptionalInt.of(0), OptionalInt.empty(), OptionalInt.of(0).equals(OptionalInt.empty()),
                OptionalLong.of(5).getAsLong(), OptionalDouble.of(0.5));
        show(() -> OptionalDouble.empty().getAsDouble());
    }
}
