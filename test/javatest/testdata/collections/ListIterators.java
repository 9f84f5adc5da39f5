import java.util.*;
import java.util.concurrent.*;

public class ListIterators {
    static class Squares extends AbstractList<Integer> {
        public Integer get(int index) { return index * index; }
        public int size() { return 5; }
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
        for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>(), new Vector<>(),
                new ArrayList<>(List.of(7, 8, 9)).subList(1, 2))) {
            Random random = new Random(2);
            ListIterator<Integer> it = list.listIterator();
            for (int i = 0; i < 200; i++) {
                int value = i;
                switch (random.nextInt(6)) {
                    case 0 -> show(() -> it.hasNext() ? it.next() : null);
                    case 1, 2 -> show(() -> it.hasPrevious() ? it.previous() : null);
                    case 3 -> attempt(it::remove);
                    case 4 -> attempt(() -> it.set(value));
                    default -> it.add(value);
                }
                print(it.previousIndex(), it.nextIndex(), list);
            }
        }
        List<Integer> squares = new Squares();
        print(squares, squares.indexOf(9), squares.subList(1, 3), squares.stream().mapToInt(n -> n).sum(),
                squares.equals(List.of(0, 1, 4, 9, 16)));
        show(() -> squares.add(1));
    }
}
