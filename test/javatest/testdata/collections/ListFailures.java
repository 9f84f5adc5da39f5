import java.util.*;
import java.util.concurrent.*;

public class ListFailures {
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

    public static void main(String[] args) throws Exception {
        List<List<Integer>> lists = List.of(new ArrayList<>(List.of(1, 2, 3)), new LinkedList<>(List.of(1, 2, 3)),
                new Vector<>(List.of(1, 2, 3)),
                Arrays.asList(1, 2, 3), new CopyOnWriteArrayList<>(List.of(1, 2, 3)), List.of(1, 2, 3), List.of(1),
                List.<Integer>of(),
                Collections.<Integer>emptyList(), Collections.singletonList(1), Collections.nCopies(3, 1),
                new ArrayList<Integer>(),
                Collections.unmodifiableList(new ArrayList<>(List.of(1, 2, 3))),
                new ArrayList<>(List.of(0, 1, 2, 3)).subList(1, 4),
                new LinkedList<>(List.of(0, 1, 2, 3)).subList(1, 4));
        for (List<Integer> list : lists) {
            System.out.println("== " + list);
            show(() -> list.get(3));
            show(() -> list.get(-1));
            show(() -> list.set(5, 0));
            show(() -> list.remove(4));
            attempt(() -> list.add(9, 0));
            show(() -> list.subList(2, 1));
            show(() -> list.subList(-1, 1));
            show(() -> list.subList(0, 4));
            show(() -> list.listIterator(7));
            show(() -> list.contains(null));
            attempt(() -> list.iterator().remove());
            attempt(() -> list.sort(null));
            show(() -> list.remove((Object) 8));
            show(() -> list.removeIf(n -> n > 8));
            show(() -> list.add(4));
            attempt(() -> list.clear());
        }
        show(() -> new ArrayList<>(-1));
    }
}
