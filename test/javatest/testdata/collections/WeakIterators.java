import java.util.*;
import java.util.concurrent.*;

public class WeakIterators {
    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        Random random = new Random(10);
        ConcurrentHashMap<Integer, Integer> map = new ConcurrentHashMap<>();
        for (int round = 0; round < 12; round++) {
            map = new ConcurrentHashMap<>();
            for (int i = 0; i < 10; i++) map.put(random.nextInt(500), i);
            List<Integer> seen = new ArrayList<>();
            for (Integer key : map.keySet()) {
                seen.add(key);
                if (seen.size() < 25) for (int i = 0; i < round; i++) map.put(random.nextInt(500), i);
                if (key % 3 == 0) map.remove(key);
            }
            print(seen);
        }
        print(map.reduceValues(1, Integer::sum), map.search(Long.MAX_VALUE, (k, v) -> v == 5 ? k : null),
                map.mappingCount());
        ConcurrentHashMap<String, Integer> small = new ConcurrentHashMap<>();
        show(() -> small.put("a", null));
        show(() -> small.get(null));
        show(() -> small.computeIfAbsent("a", k -> small.computeIfAbsent("a", j -> 1)));
        Set<String> keys = ConcurrentHashMap.newKeySet();
        print(keys.add("a"), keys.add("a"), keys, small);
        CopyOnWriteArrayList<String> listeners = new CopyOnWriteArrayList<>(new String[] {"a", "b"});
        for (String s : listeners) listeners.addIfAbsent(s + s);
        print(listeners, listeners.addAllAbsent(List.of("a", "c", "c")), listeners.indexOf("c", 1),
                new CopyOnWriteArraySet<>(List.of(2, 1, 2)));
    }
}
