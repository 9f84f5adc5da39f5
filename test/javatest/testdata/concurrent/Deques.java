import java.util.*;
import java.util.concurrent.*;

public class Deques {
    public static void main(String[] args) throws Exception {
        BlockingDeque<Integer> deque = new LinkedBlockingDeque<>(4);
        show("empty", deque::getLast);
        deque.putFirst(2);
        deque.putLast(3);
        deque.push(1);
        deque.addLast(2);
        attempt("full", () -> deque.addFirst(0));
        System.out.println(deque.offerFirst(0, 2, TimeUnit.MILLISECONDS) + " " + deque.removeLastOccurrence(2) + " " + deque);
        for (Iterator<Integer> back = deque.descendingIterator(); back.hasNext(); ) System.out.println(back.next());
        System.out.println(deque.takeLast() + " " + deque.pop() + " " + deque.peekLast() + " " + deque.pollLast(1, TimeUnit.SECONDS));

        deque.addAll(List.of(1, 2, 3, 4));
        Iterator<Integer> items = deque.iterator();
        System.out.println(items.next());
        items.remove();
        deque.poll();
        deque.poll();
        deque.add(5);
        while (items.hasNext()) System.out.println(items.next());
        System.out.println(deque.removeIf(n -> n == 4) + " " + deque + " " + deque.stream().mapToInt(n -> n).sum());
    }

    static void show(String what, Callable<?> call) {
        try {
            System.out.println(what + ": " + plain(call.call()));
        } catch (Throwable e) {
            System.out.println(what + " throws " + plain(e));
        }
    }

    static void attempt(String what, Action action) {
        try {
            action.run();
            System.out.println(what + ": done");
        } catch (Throwable e) {
            System.out.println(what + " throws " + plain(e));
        }
    }

    static String plain(Object value) {
        return String.valueOf(value).replaceAll("@[0-9a-f]+", "@");
    }

    interface Action {
        void run() throws Throwable;
    }
}
