import java.util.*;
import java.util.concurrent.*;

public class ReadOnlyViews {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("done");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        TreeMap<String, Integer> map = new TreeMap<>(Map.of("a", 1, "b", 2));
        Map<String, Integer> view = Collections.unmodifiableMap(map), copy = Map.copyOf(map);
        map.put("c", 3);
        print(view, new TreeMap<>(copy), view.equals(map), view.entrySet().equals(map.entrySet()),
                Collections.unmodifiableNavigableMap(map).descendingMap().headMap("a"));
        for (Map<String, Integer> frozen : List.of(view, copy)) {
            show(() -> frozen.put("a", 1));
            show(() -> frozen.remove("z"));
            show(() -> frozen.computeIfAbsent("a", k -> 1));
            show(() -> frozen.keySet().remove("a"));
            attempt(() -> frozen.values().clear());
            show(() -> frozen.entrySet().iterator().next().setValue(0));
        }
        show(() -> Set.of(1, 2, 1));
        show(() -> Map.of("a", 1, "a", 2));
        show(() -> List.of(1, null));
        show(() -> Map.of("a", null));
        show(() -> Set.of("a").add("b"));
        List<String> list = List.of("a", "b", "c");
        print(List.copyOf(list) == list, List.of(new String[] {"x", "y"}).size(), List.of(new int[2]).size(),
                Set.copyOf(List.of(1, 1)), list.subList(1, 3));
        print(Map.ofEntries(Map.entry(1, "one")), Set.of(1, 2, 3).equals(new TreeSet<>(List.of(3, 2, 1))),
                Set.of("a", "b").hashCode(), list.hashCode());
        print(Collections.unmodifiableCollection(list).equals(list),
                Collections.unmodifiableSortedSet(new TreeSet<>(list)).tailSet("b"));
    }
}
