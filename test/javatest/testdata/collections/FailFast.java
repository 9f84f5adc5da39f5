import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

public class FailFast {
    static List<Collection<Integer>> fresh() {
        List<Integer> seed = List.of(1, 2, 3, 4);
        return List.of(new ArrayList<>(seed), new LinkedList<>(seed), new Vector<>(seed), new HashSet<>(seed),
                new LinkedHashSet<>(seed),
                new TreeSet<>(seed), new PriorityQueue<>(seed), new ArrayDeque<>(seed),
                new CopyOnWriteArrayList<>(seed),
                new ConcurrentLinkedQueue<>(seed), new ConcurrentSkipListSet<>(seed), new CopyOnWriteArraySet<>(seed));
    }

    static void trial(BiConsumer<Collection<Integer>, Consumer<Integer>> loop) {
        for (int victim = 1; victim <= 4; victim++) {
            for (boolean adding : new boolean[] {false, true}) {
                for (Collection<Integer> c : fresh()) {
                    Integer at = victim;
                    List<Integer> seen = new ArrayList<>();
                    System.out.print(c.getClass().getSimpleName() + " " + at + " " + adding + " ");
                    attempt(() -> loop.accept(c, n -> {
                        seen.add(n);
                        if (at.equals(n) && adding) c.add(9);
                        else if (at.equals(n)) c.remove(n);
                    }));
                    print(seen, c);
                }
            }
        }
    }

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
        trial((c, body) -> {
            for (Integer n : c) body.accept(n);
        });
        for (Collection<Integer> c : fresh().subList(0, 6)) attempt(() -> c.forEach(n -> c.remove(4)));
        for (Collection<Integer> c : fresh().subList(0, 6)) attempt(() -> c.stream()
                .forEach(n -> c.remove(n != null && n == 4 ? 1 : 0)));
        List<Integer> whole = new ArrayList<>(List.of(1, 2, 3)), part = whole.subList(0, 2);
        whole.add(4);
        show(part::size);
        for (Map<Integer, Integer> map : List.<Map<Integer, Integer>>of(new HashMap<>(), new LinkedHashMap<>(),
                new TreeMap<>(), new Hashtable<>())) {
            for (int i = 0; i < 4; i++) map.put(i, i);
            show(() -> map.computeIfAbsent(7, k -> map.merge(8, 8, Integer::sum)));
            attempt(() -> map.forEach((k, v) -> {
                System.out.print(k + " ");
                map.remove(k);
            }));
            print(map);
        }
    }
}
