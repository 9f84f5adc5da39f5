import java.math.*;
import java.time.*;
import java.util.*;
import java.util.stream.*;

public class TextInStreams {
    public static void main(String[] args) throws Exception {
        List<String> children = List.of("lock-0000000010", "lock-0000000002", "read-0000000007");
        show(children.stream().sorted(Comparator.comparingLong(name -> Long.parseLong(name.substring(name.indexOf('-') + 1)))).toList());
        show(children.stream().map(String::length).map(String::valueOf).map(Integer::parseInt).reduce(0, Integer::sum),
            children.stream().max(String::compareTo).get());
        StringBuilder letters = "a1B2".chars().mapToObj(c -> (char) c).filter(Character::isLetter).map(Character::toUpperCase)
            .collect(StringBuilder::new, StringBuilder::append, StringBuilder::append);
        show(letters);
        show("abc".codePoints().collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append).reverse(),
            "ab".chars().mapToObj(Character::toString).toList());
        show(Stream.of("1.5", "2").map(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add),
            Stream.of(1.5, -2.5).map(Math::abs).map(Math::round).toList());
        show(children.stream().map(String::getBytes).map(String::new).map(StringBuilder::new).map(StringBuilder::reverse).map(StringBuilder::toString).findFirst());
        show(Stream.of("2024-03-01",
            "2023-12-31").map(LocalDate::parse).sorted().collect(Collectors.groupingBy(LocalDate::getYear, TreeMap::new,
            Collectors.toList())));
        Map<Object, Integer> keys = new HashMap<>();
        for (Object key : new Object[] {"a", 'a', 1L << 33, 2.5, 1.5f, true, new BigDecimal("1.0"), LocalDate.EPOCH, new UUID(3, 4), Duration.ofMillis(5)}) keys.put(key, keys.size());
        show(keys);
        Stream.of(1, 'c', 2.0).forEach(System.out::println);
        IntStream.of(65).forEach(System.out::println);
    }

    static void show(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append(" | ");
        System.out.println(line);
    }
}
