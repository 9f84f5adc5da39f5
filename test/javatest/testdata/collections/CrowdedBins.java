import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

public class CrowdedBins {
    record Key(int id, int hash) implements Comparable<Key> {
        @Override public int hashCode() { return hash; }
        @Override public int compareTo(Key other) { return Integer.compare(id, other.id); }
        @Override public String toString() { return "" + id; }
    }

    public static void main(String[] args) throws Exception {
        List<Supplier<Map<Key, Integer>>> kinds = List.of(HashMap::new, ConcurrentHashMap::new);
        for (Supplier<Map<Key, Integer>> kind : kinds) {
            for (int stride : new int[] {0, 16, 64, 256}) {
                Random random = new Random(stride);
                Map<Key, Integer> map = kind.get();
                for (int i = 0; i < 700; i++) {
                    int id = random.nextInt(i < 350 ? 150 : 40);
                    Key key = new Key(id, id % 23 * stride);
                    switch (random.nextInt(i / 100 % 2 == 0 ? 4 : 12)) {
                        case 0, 1 -> map.put(key, i);
                        case 2 -> map.merge(key, 1, Integer::sum);
                        case 4 -> map.keySet().removeIf(k -> k.id() % 30 == id);
                        default -> map.remove(key);
                    }
                    System.out.println(i % 50 == 0 ? map.keySet() : new ArrayList<>(map.values()).hashCode());
                }
            }
        }
    }
}
