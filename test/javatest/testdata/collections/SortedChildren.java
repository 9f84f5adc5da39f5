import java.util.*;
import java.util.concurrent.*;

public class SortedChildren {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        TreeSet<String> children = new TreeSet<>(List.of("lock-0003", "lock-0001", "lock-0007", "lock-0002"));
        SortedSet<String> ahead = children.headSet("lock-0003");
        print(children.first(), children.last(), ahead, ahead.last(), children.lower("lock-0001"),
                children.tailSet("lock-0002", false));
        children.add("lock-0000");
        print(ahead, ahead.size(), children.descendingSet(), children.pollFirst(), children.pollLast(),
                children.clone(), children.comparator());
        show(() -> ahead.add("lock-0009"));
        show(() -> children.headSet("lock-0001").last());
        show(() -> children.subSet("z", "a"));
        show(() -> ahead.tailSet("z"));
        show(() -> children.add(null));
        show(() -> children.contains(null));
        show(() -> children.headSet(null));
        show(() -> children.floor(null));
        show(() -> new TreeSet<String>().add(null));
        show(() -> new TreeSet<Object>().add(new Object()));
        show(() -> new TreeMap<String, String>().firstKey());
        show(() -> new TreeMap<>(Map.of(1, 2)).firstEntry().setValue(3));
        TreeSet<String> byLength = new TreeSet<>(Comparator.comparing(String::length));
        byLength.addAll(List.of("bb", "a", "cc", "ddd"));
        print(byLength, byLength.contains("zz"), new TreeSet<>(byLength).floor("yy"), byLength.remove("q"),
                byLength.remove("q"));
        TreeSet<Integer> repeats = new TreeSet<>((a, b) -> a >= b ? 1 : -1);
        Collections.addAll(repeats, 3, 1, 3, 2, 1);
        print(repeats, repeats.contains(3), repeats.remove(3));
    }
}
