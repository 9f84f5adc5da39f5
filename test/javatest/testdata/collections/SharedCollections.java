import java.util.*;
import java.util.concurrent.*;

public class SharedCollections {
    static int slowly(int a, int b) {
        try {
            Thread.sleep(1);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        return a + b;
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        ConcurrentMap<String, Integer> counts = new ConcurrentHashMap<>(), sorted = new ConcurrentSkipListMap<>();
        Map<String, Integer> locked = Collections.synchronizedMap(new HashMap<>());
        List<Integer> list = new CopyOnWriteArrayList<>();
        Queue<Integer> queue = new ConcurrentLinkedQueue<>();
        Vector<String> made = new Vector<>();
        List<Thread> threads = new ArrayList<>();
        for (int t = 0; t < 4; t++) {
            threads.add(new Thread(() -> {
                counts.computeIfAbsent("once", k -> {
                    made.add(k);
                    return slowly(0, 0);
                });
                for (int i = 0; i < 5; i++) {
                    for (Map<String, Integer> map : List.of(counts, sorted, locked)) map.merge("k" + i % 2, 1,
                            SharedCollections::slowly);
                    list.add(i);
                    queue.add(i);
                }
            }));
        }
        threads.forEach(Thread::start);
        for (Thread thread : threads) thread.join();
        print(counts, sorted, locked, list.size(), queue.size(), made);
    }
}
