import java.util.*;
import java.util.concurrent.*;

public class Graphs {
    static final class Point {
        int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }

        @Override public boolean equals(Object o) { return o instanceof Point p && p.x == x && p.y == y; }
        @Override public int hashCode() { return Objects.hash(x, y); }
        @Override public String toString() { return x + ":" + y; }
    }

    static final Map<Integer, Long> memo = new HashMap<>();

    static long fibonacci(int n) {
        return n < 2 ? n : memo.computeIfAbsent(n, k -> fibonacci(k - 1) + fibonacci(k - 2));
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
        Random random = new Random(11);
        List<List<int[]>> edges = new ArrayList<>();
        for (int i = 0; i < 200; i++) edges.add(new LinkedList<>());
        for (int i = 0; i < 900; i++) edges.get(random.nextInt(200))
                .add(new int[] {random.nextInt(200), 1 + random.nextInt(9)});
        int[] distance = new int[200];
        Arrays.fill(distance, Integer.MAX_VALUE);
        Queue<int[]> open = new PriorityQueue<>((a, b) -> a[1] - b[1]);
        Set<Integer> settled = new LinkedHashSet<>();
        for (open.offer(new int[] {0, 0}); !open.isEmpty(); ) {
            int[] at = open.poll();
            if (!settled.add(at[0])) continue;
            distance[at[0]] = at[1];
            for (int[] edge : edges.get(at[0])) open.add(new int[] {edge[0], at[1] + edge[1]});
        }
        print(settled, distance);
        Set<Point> seen = new HashSet<>();
        Deque<Point> frontier = new ArrayDeque<>(List.of(new Point(0, 0)));
        while (!frontier.isEmpty()) {
            Point p = frontier.poll();
            if (p.x + p.y < 9 && seen.add(p)) {
                Collections.addAll(frontier, new Point(p.x + 1, p.y), new Point(p.x, p.y + 1));
            }
        }
        Point moved = seen.iterator().next();
        moved.x += 50;
        print(seen, seen.contains(moved), seen.remove(moved), seen.size());
        print(seen.removeIf(p -> p.x >= 50), seen.size());
        show(() -> fibonacci(10));
        TreeMap<Integer, String> ring = new TreeMap<>();
        for (String server : List.of("a", "b", "c")) for (int i = 0; i < 5; i++) ring.put((server + i)
                .hashCode() * 7919 % 1000, server);
        for (int hash = 0; hash < 1100; hash += 150) {
            SortedMap<Integer, String> tail = ring.tailMap(hash);
            print(ring.get(tail.isEmpty() ? ring.firstKey() : tail.firstKey()));
        }
    }
}
