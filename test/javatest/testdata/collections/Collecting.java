import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

public class Collecting {
    record Node(String path, String owner, int size) {
        @Override public String toString() { return path; }
    }

    static Stream<Node> nodes() {
        return Stream.of(new Node("/a", "Aa", 3), new Node("/b", "BB", 5), new Node("/c", "Aa", 8),
                new Node("/d", "zed", 5));
    }

    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        print(nodes().collect(Collectors.toList()), nodes().map(Node::owner).collect(Collectors.toSet()),
                nodes().map(Node::size).collect(Collectors.toCollection(TreeSet::new)).first());
        print(nodes().map(Node::path).collect(Collectors.joining(", ", "<", ">")),
                nodes().collect(Collectors.groupingBy(Node::owner)));
        print(nodes().collect(Collectors.groupingBy(Node::size, TreeMap::new,
                Collectors.mapping(Node::owner, Collectors.joining("+")))));
        print(nodes().collect(Collectors.groupingBy(Node::owner, Collectors.counting())),
                nodes().collect(Collectors.partitioningBy(n -> n.size() > 9)));
        print(nodes().collect(Collectors.groupingBy(Node::owner,
                Collectors.collectingAndThen(Collectors.maxBy(Comparator.comparingInt(Node::size)), Optional::get))));
        print(nodes().collect(Collectors.toMap(Node::path, Function.identity())),
                nodes().collect(Collectors.toMap(Node::owner, Node::size, Integer::sum)));
        print(nodes().collect(Collectors.toMap(Node::size, Node::path, (a, b) -> b, LinkedHashMap::new)),
                nodes().collect(Collectors.toConcurrentMap(Node::path, Node::size)));
        print(nodes().collect(Collectors.summingInt(Node::size)), nodes().collect(Collectors.averagingLong(Node::size)),
                nodes().collect(Collectors.summarizingDouble(Node::size)));
        print(nodes().collect(Collectors.reducing(1, Node::size, (a, b) -> a * b)),
                nodes().collect(Collectors.filtering(n -> n.size() == 5, Collectors.toUnmodifiableList())));
        print(nodes().collect(Collectors.flatMapping(n -> Stream.of(n.path(), n.owner()), Collectors.toList())),
                nodes().collect(Collectors.groupingByConcurrent(Node::owner)));
        String mean = nodes().collect(
                Collectors.teeing(Collectors.summingDouble(Node::size), Collectors.counting(),
                (sum, count) -> sum + "/" + count));
        Collector<Node, StringJoiner, String> own = Collector.of(() -> new StringJoiner("|"),
                (j, n) -> j.add(n.owner()), StringJoiner::merge, StringJoiner::toString);
        print(mean, nodes().collect(own));
        show(() -> nodes().collect(Collectors.toMap(Node::owner, Node::size)));
        show(() -> nodes().collect(Collectors.toMap(Node::path, n -> null)));
        show(() -> nodes().collect(Collectors.groupingBy(n -> null)));
    }
}
