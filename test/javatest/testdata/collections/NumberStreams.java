import java.util.*;
import java.util.stream.*;

public class NumberStreams {
    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        print(IntStream.rangeClosed(1, 100).sum(), IntStream.range(5, 5).max(),
                IntStream.of(3, 1, 2).sorted().toArray(), IntStream.of(1, 2).average());
        print(IntStream.of(Integer.MAX_VALUE, 1).sum(), IntStream.of(Integer.MAX_VALUE, 1).asLongStream().sum(),
                LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b));
        print(IntStream.range(0, 4).mapToObj(i -> "n" + i).toList(),
                IntStream.iterate(1, i -> i * 3).skip(2).limit(3).boxed().toList());
        print(IntStream.range(0, 3).flatMap(i -> IntStream.range(0, i + 1)).distinct().toArray(),
                IntStream.concat(IntStream.of(1), IntStream.empty()).count());
        print(DoubleStream.generate(() -> 0.1).limit(10).sum(), DoubleStream.of(1e100, 1, -1e100).sum(),
                DoubleStream.of(1 / 0.0, 1).sum(), DoubleStream.of(0.1, 0.2, 0.3).average());
        print(IntStream.of(4, 8, 15).summaryStatistics(), LongStream.empty().summaryStatistics(),
                DoubleStream.of(1.5, 2).summaryStatistics());
        print(IntStream.range(0, 5).mapToDouble(i -> i / 2.0).mapToLong(Math::round).mapToInt(n -> (int) n).toArray(),
                DoubleStream.of(0.0, -0.0).min());
        print("hello".chars().map(Character::toUpperCase)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append));
        print(LongStream.range(0, Long.MAX_VALUE).anyMatch(n -> n > 3),
                IntStream.builder().add(1).add(2).build().takeWhile(n -> n < 2).toArray());
        PrimitiveIterator.OfInt it = IntStream.of(7, 8).iterator();
        print(it.nextInt(), it.next(), it.hasNext());
    }
}
