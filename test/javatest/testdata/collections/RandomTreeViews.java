import java.util.*;
import java.util.concurrent.*;

public class RandomTreeViews {
    static NavigableMap<Integer, Integer> view(NavigableMap<Integer, Integer> map, Random random) {
        int a = random.nextInt(40), b = random.nextInt(40);
        return switch (random.nextInt(5)) {
            case 0 -> map.headMap(a, random.nextBoolean());
            case 1 -> map.tailMap(a, random.nextBoolean());
            case 2 -> map.subMap(a, random.nextBoolean(), b, random.nextBoolean());
            case 3 -> map.descendingMap();
            default -> map;
        };
    }

    static Object step(NavigableMap<Integer, Integer> map, Random random) {
        int key = random.nextInt(40);
        return switch (random.nextInt(12)) {
            case 0, 1, 2, 3 -> map.put(key, -key);
            case 4 -> map.remove(key);
            case 5 -> Arrays.asList(map.lowerKey(key), map.floorKey(key), map.ceilingEntry(key), map.higherEntry(key));
            case 6 -> Arrays.asList(map.firstEntry(), map.lastEntry(), map.size(), map.isEmpty(), map.get(key));
            case 7 -> random.nextBoolean() ? map.pollFirstEntry() : map.descendingKeySet().pollFirst();
            case 8 -> map.keySet().removeIf(k -> k % 13 == key);
            case 9 -> map.descendingKeySet() + " " + map.values();
            case 10 -> map.navigableKeySet().remove(key);
            default -> map.firstKey() + " " + map;
        };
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
        Random random = new Random(4);
        NavigableMap<Integer, Integer> tree = new TreeMap<>(),
                skipping = new ConcurrentSkipListMap<>(Comparator.reverseOrder());
        for (int i = 0; i < 1500; i++) show(() -> step(view(view(tree, random), random), random));
        for (int i = 0; i < 500; i++) show(() -> step(view(skipping, random), random));
        print(tree, skipping);
    }
}
