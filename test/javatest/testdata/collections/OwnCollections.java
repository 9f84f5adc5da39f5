import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class OwnCollections {
    static class Counting<E> extends HashSet<E> {
        int added;

        @Override public boolean add(E e) {
            added++;
            return super.add(e);
        }

        @Override public boolean addAll(Collection<? extends E> c) {
            added += c.size();
            return super.addAll(c);
        }
    }

    static class Loud extends ArrayList<String> {
        @Override public boolean add(String s) {
            System.out.println("add " + s);
            return super.add(s);
        }
    }

    static class Lengths extends AbstractMap<String, Integer> {
        @Override public Set<Entry<String, Integer>> entrySet() {
            return new LinkedHashSet<>(List.of(new SimpleEntry<>("a", 1), new SimpleEntry<>("bb", 2)));
        }
    }

    record Range(int from, int to) implements Iterable<Integer> {
        public Iterator<Integer> iterator() { return IntStream.range(from, to).iterator(); }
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
        Counting<String> counting = new Counting<>();
        counting.addAll(List.of("a", "b", "c"));
        Loud loud = new Loud();
        loud.addAll(counting);
        Collections.addAll(loud, "d");
        Map<String, Integer> lengths = new Lengths();
        print(counting.added, loud, lengths, lengths.get("bb"), lengths.containsValue(1), lengths.keySet(),
                lengths.values(), lengths.getOrDefault("c", 0));
        show(() -> lengths.put("c", 1));
        new Range(1, 3).forEach(System.out::println);
        print(StreamSupport.stream(new Range(2, 6).spliterator(), false).map(n -> n * n).toList());
    }
}
