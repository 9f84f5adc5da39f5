import java.util.*;
import java.util.concurrent.*;

public class MapViews {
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
        Map<String, Integer> map = new HashMap<>();
        for (String word : "the quick brown fox jumps over the lazy dog".split(" ")) map.merge(word, 1, Integer::sum);
        map.put(null, null);
        print(map, map.keySet(), map.values(), map.entrySet(), map.containsValue(null), map.getOrDefault(null, 5),
                map.putIfAbsent(null, 3));
        for (Map.Entry<String, Integer> e : map.entrySet()) e.setValue(e.getValue() * 2);
        print(map.keySet().retainAll(Arrays.asList("the", "fox", "dog", "lazy")), map.values().remove(4),
                map.entrySet().contains(Map.entry("fox", 2)));
        print(map.entrySet().remove(Map.entry("fox", 3)), map.entrySet().removeIf(e -> e.getKey().startsWith("l")),
                map);
        map.replaceAll((k, v) -> v + k.length());
        print(map, ((HashMap<String, Integer>) map).clone(), map.equals(Map.of("fox", 5, "dog", 5)));
        show(() -> map.keySet().add("x"));
        attempt(() -> map.keySet().iterator().remove());
        show(() -> new HashMap<>().values().iterator().next());
        show(() -> new HashMap<>(-1));
        show(() -> new HashMap<>(1, 0));
        Map.Entry<String, Integer> entry = new AbstractMap.SimpleEntry<>("a", 1);
        print(entry.setValue(2), entry, entry.hashCode(), entry.equals(Map.entry("a", 2)));
        show(() -> Map.entry("a", 1).setValue(2));
        Map<String, String> braces = new HashMap<>() {{ put("k", "v"); }};
        print(braces, map.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .toList());
    }
}
