import java.util.*;
import java.util.concurrent.*;

public class RandomDeques {
    static Object step(Deque<Integer> deque, Random random) {
        int value = random.nextInt(30);
        switch (random.nextInt(14)) {
            case 0, 1, 2: return deque.offerLast(value);
            case 3, 4: deque.push(value); return deque.peekLast();
            case 5: return deque.pollLast();
            case 6: return deque.pop();
            case 7: return deque.removeFirstOccurrence(value);
            case 8: return deque.removeLastOccurrence(value);
            case 9: return deque.element() + " " + deque.getLast() + " " + deque.contains(value);
            case 10: return deque.removeIf(n -> n == value);
            case 11: return deque.addAll(List.of(value, value));
            default:
                StringBuilder seen = new StringBuilder();
                for (Iterator<Integer> it = value % 2 == 0
                        ? deque.iterator() : deque.descendingIterator(); it.hasNext(); ) {
                    int n = it.next();
                    seen.append(n).append(' ');
                    if (n % 15 == value) it.remove();
                }
                return seen;
        }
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
        for (Deque<Integer> deque : List.<Deque<Integer>>of(new ArrayDeque<>(), new ArrayDeque<>(0), new LinkedList<>(),
                new ConcurrentLinkedDeque<>())) {
            Random random = new Random(5);
            show(deque::removeLast);
            for (int i = 0; i < 400; i++) show(() -> step(deque, random) + " " + deque.size());
            print(deque);
            show(() -> deque.add(null));
        }
    }
}
