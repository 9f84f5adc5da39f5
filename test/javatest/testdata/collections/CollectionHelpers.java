import java.util.*;
import java.util.concurrent.*;

public class CollectionHelpers {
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
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 2));
        Collections.shuffle(list, new Random(8));
        print(list, Collections.max(list), Collections.min(list), Collections.frequency(list, 2),
                Collections.disjoint(list, Set.of(9)));
        Collections.reverse(list);
        Collections.swap(list, 0, 3);
        print(list, Collections.replaceAll(list, 2, 0), Collections.indexOfSubList(list, list.subList(2, 4)),
                Collections.lastIndexOfSubList(list, List.of(0)));
        Collections.sort(list);
        print(Collections.binarySearch(list, 4), Collections.binarySearch(list, 2),
                Collections.list(Collections.enumeration(list)));
        Collections.copy(list, List.of(8, 9));
        Collections.fill(list.subList(4, 6), -1);
        print(list, Collections.nCopies(2, "ab"), Collections.singleton(1), Collections.singletonMap(1, 2),
                Collections.emptyMap(), Collections.emptySet());
        attempt(() -> Collections.copy(new ArrayList<>(), list));
        show(() -> Collections.max(new ArrayList<Integer>()));
        show(() -> Collections.emptyIterator().next());
        show(() -> Collections.emptyMap().put(1, 2));
        show(() -> Collections.emptyMap().computeIfAbsent(1, k -> null));
        show(() -> Collections.emptyMap().entrySet().removeIf(e -> true));
        show(() -> Collections.singleton(1).remove(1));
        Set<String> set = Collections.newSetFromMap(new TreeMap<>());
        Queue<String> stack = Collections.asLifoQueue(new ArrayDeque<>());
        print(Collections.addAll(set, "b", "a", "b"), set, stack.addAll(set), stack.peek());
    }
}
