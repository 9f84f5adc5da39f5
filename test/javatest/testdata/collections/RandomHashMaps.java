import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

public class RandomHashMaps {
    static <K> Object step(Map<K, Integer> map, K key, Random random) {
        int value = random.nextInt(5);
        switch (random.nextInt(14)) {
            case 0, 1, 2: return map.put(key, value);
            case 3: return map.remove(key);
            case 4: return map.putIfAbsent(key, value);
            case 5: return map.computeIfAbsent(key, k -> value == 0 ? null : value);
            case 6: return map.computeIfPresent(key, (k, v) -> v == value ? null : v + 1);
            case 7: return map.compute(key, (k, v) -> value == 0 ? null : value);
            case 8: return map.merge(key, value, (a, b) -> a.equals(b) ? null : a + b);
            case 9: return map.remove(key, value);
            case 10: return map.replace(key, value) + " " + map.replace(key, 1, 2);
            case 11: return map.getOrDefault(key, -1) + " " + map.containsKey(key) + " " + map.get(key);
            case 12: return random.nextInt(10) == 0 && map.values().removeIf(v -> v == value);
            default: return map.keySet().remove(key);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        List<Supplier<Map<String, Integer>>> kinds = List.of(HashMap::new, () -> new HashMap<>(0),
                () -> new HashMap<>(3, 2.5f), LinkedHashMap::new,
                () -> new LinkedHashMap<>(4, 0.75f, true), Hashtable::new, () -> new Hashtable<>(1),
                ConcurrentHashMap::new,
                () -> new ConcurrentHashMap<>(1), TreeMap::new, ConcurrentSkipListMap::new);
        for (Supplier<Map<String, Integer>> kind : kinds) {
            Random random = new Random(3);
            Map<String, Integer> map = kind.get();
            for (int i = 0; i < 400; i++) {
                System.out.println(step(map, "/n" + random.nextInt(200) * 37, random) + " "
                        + new ArrayList<>(map.keySet()).hashCode());
                if (i % 40 != 0) continue;
                Map<String, Integer> copy = kind.get();
                copy.putAll(map);
                print(copy, new HashMap<>(map), new ConcurrentHashMap<>(map), new Hashtable<>(map),
                        new HashSet<>(map.keySet()), map.hashCode(), map.equals(copy));
            }
        }
    }
}
