import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class StreamOperations {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        List<String> words = List.of("delta", "alpha", "echo", "bravo", "alpha", "go");
        print(words.stream().distinct().sorted(Comparator.comparing(String::length).reversed()).toArray(String[]::new),
                words.stream().toArray());
        print(words.stream().reduce("", (a, b) -> a + b.charAt(0)), words.stream().reduce((a, b) -> b),
                words.stream().reduce(0, (n, s) -> n + s.length(), Integer::sum));
        print(words.stream().min(Comparator.comparing(String::length)),
                words.stream().max(Comparator.comparing(String::length)), Stream.empty().findAny());
        print(words.stream().collect(StringBuilder::new, StringBuilder::append, StringBuilder::append),
                words.parallelStream().map(String::toUpperCase).toList());
        print(words.stream().flatMapToInt(String::chars).filter(c -> c == 'a').count(),
                words.stream().mapToLong(String::length).max());
        print(words.stream().<Character>mapMulti((s, out) -> out.accept(s.charAt(1))).toList(),
                Stream.ofNullable(null).count(), Stream.of("a", null).toList());
        print(Stream.<String>builder().add("x").add("y").build().toList(),
                Stream.of(List.of(1, 2), List.of(3)).flatMap(List::stream).toList());
        show(() -> words.stream().toList().add("x"));
        show(() -> words.stream().limit(-1));
        show(() -> Stream.of((String) null).findFirst());
        show(() -> Stream.of(new Object(), new Object()).sorted().toList());
    }
}
