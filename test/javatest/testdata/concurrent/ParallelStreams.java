import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class ParallelStreams {
    static int meet(CyclicBarrier barrier, int value) {
        try {
            barrier.await();
            return value;
        } catch (InterruptedException | BrokenBarrierException e) {
            throw new IllegalStateException(e);
        }
    }

    static Stream<Integer> numbers(int count) { return IntStream.range(0, count).boxed().parallel(); }

    public static void main(String[] args) throws Exception {
        CyclicBarrier three = new CyclicBarrier(3, () -> System.out.println("three at once"));
        IntStream.range(0, 3).parallel().forEach(i -> meet(three, i));
        System.out.println(List.of(1, 2, 3).parallelStream().map(i -> meet(three, i * i)).toList());
        System.out.println(Stream.of(3, 1, 2).parallel().sorted().mapToInt(i -> meet(three, i)).sum());
        ForkJoinPool pool = new ForkJoinPool(2);
        System.out.println(pool.submit(() -> numbers(9).map(i -> Thread.currentThread().getName().split("-worker")[0]).distinct().toList()).get());

        System.out.println(numbers(4).reduce(10, Integer::sum) + " " + numbers(100).reduce(1000, Integer::sum));
        System.out.println(numbers(5).reduce("", (text, i) -> text + i, (a, b) -> "(" + a + " " + b + ")"));
        System.out.println(numbers(0).reduce(7, Integer::sum) + " " + numbers(30).filter(i -> i % 13 == 12).reduce(Integer::sum));
        System.out.println(numbers(3).collect(StringBuilder::new, StringBuilder::append, (a, b) -> a.append('|').append(b)).toString());
        numbers(20).map(i -> i + " ").forEachOrdered(System.out::print);
        IntStream.range(0, 20).parallel().map(i -> -i).forEachOrdered(System.out::print);
        System.out.println(Stream.iterate(1, i -> i + 1).limit(40).parallel().skip(3).dropWhile(i -> i < 30).flatMap(i -> Stream.of(i, -i)).toList());
        System.out.println(numbers(20_000).map(i -> i * 3).collect(Collectors.toList()).hashCode() + " " + numbers(50).filter(i -> i > 7).findFirst());

        List<Collector<Integer, ?, ?>> collectors = List.of(
            Collectors.toSet(), Collectors.counting(), Collectors.summingInt(i -> i), Collectors.averagingDouble(i -> i),
            Collectors.summarizingLong(i -> i), Collectors.maxBy(Integer::compare), Collectors.reducing(1, Integer::sum),
            Collectors.mapping(String::valueOf, Collectors.joining(",", "<", ">")), Collectors.groupingBy(i -> i % 3),
            Collectors.partitioningBy(i -> i > 20, Collectors.counting()), Collectors.toMap(i -> i % 4, i -> i, Integer::sum),
            Collectors.filtering(i -> i == 9, Collectors.minBy(Integer::compare)),
            Collectors.teeing(Collectors.counting(), Collectors.summingDouble(i -> i), List::of));
        for (Collector<Integer, ?, ?> collector : collectors) System.out.println(numbers(30).collect(collector));
        try {
            numbers(30).forEach(i -> System.out.print(i == 25 ? 1 / (i - 25) : ""));
        } catch (ArithmeticException e) {
            System.out.println(e.getClass());
        }
    }
}
