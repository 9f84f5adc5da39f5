import java.util.*;

public class RecentlyUsed {
    static class Cache<K, V> extends LinkedHashMap<K, V> {
        private final int size;

        Cache(int size) {
            super(16, 0.75f, true);
            this.size = size;
        }

        @Override protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
            System.out.println("eldest " + eldest);
            return size() > size;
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
        Cache<Integer, String> cache = new Cache<>(3);
        for (int key : new int[] {1, 2, 3, 1, 4, 2, 2, 5}) {
            if (cache.get(key) == null) cache.put(key, "v" + key);
            print(cache);
        }
        print(cache.computeIfAbsent(9, k -> "nine"), cache.containsKey(2), cache.clone(), cache.getOrDefault(2, ""),
                cache.keySet());
        attempt(() -> {
            for (Integer key : cache.keySet()) cache.get(key);
        });
        Set<String> set = new LinkedHashSet<>(List.of("c", "a", "b", "a"));
        print(set.remove("c"), set.add("c"), set, ((LinkedHashSet<String>) set).clone());
    }
}
