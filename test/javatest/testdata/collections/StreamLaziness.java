import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class StreamLaziness {
    static <T> Stream<T> loud(Stream<T> stream) { return stream.peek(e -> System.out.print("<" + e + ">")); }
    static Stream<Integer> numbers() { return loud(Stream.of(4, 1, 3, 1, 2)); }

    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        print(loud(numbers().filter(n -> n < 4).map(n -> n * 10)).findFirst());
        print(numbers().count(), numbers().skip(1).limit(3).sorted().count(), numbers().filter(n -> true).count());
        print(loud(numbers().sorted()).limit(2).toList());
        print(loud(numbers().limit(3).sorted()).toList());
        print(numbers().limit(0).toList(), numbers().skip(2).limit(1).toList(), numbers().distinct().limit(3).toList());
        print(numbers().anyMatch(n -> n == 3), numbers().allMatch(n -> n > 1), numbers().noneMatch(n -> n > 9));
        print(numbers().takeWhile(n -> n != 3).toList(), numbers().dropWhile(n -> n != 3).toList());
        print(numbers().flatMap(n -> loud(Stream.of(n, -n, 0))).limit(4).toList());
        print(numbers().flatMap(n -> Stream.of(n, 7).flatMap(m -> loud(Stream.of(m, -m)))).findFirst());
        print(loud(loud(new TreeSet<>(List.of(2, 1)).stream()).sorted()).toList(),
                loud(IntStream.range(0, 3).boxed()).sorted().findFirst());
        print(Stream.iterate(1, n -> {
            System.out.print("next");
            return n * 2;
        }).limit(3).toList(), Stream.iterate(1, n -> n < 9, n -> n * 3).toList(),
                loud(Stream.generate(() -> "x")).limit(2).toList());
        print(Stream.concat(numbers(), numbers()).limit(6).toList(), Stream.concat(numbers(), Stream.of(1)).count());
        Iterator<Integer> it = numbers().flatMap(n -> loud(Stream.of(n, -n))).iterator();
        print(it.hasNext(), it.next(), it.next(), it.next());
        List<String> late = new ArrayList<>();
        Stream<String> stream = late.stream();
        late.add("seen");
        print(stream.toList());
        show(stream::count);
        try (Stream<Integer> closing = numbers().onClose(() -> print("first")).map(n -> n)
                .onClose(() -> print("second"))) {
            print(closing.parallel().isParallel());
        }
    }
}
