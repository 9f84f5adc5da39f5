import java.util.*;
import java.util.concurrent.*;

public class QueueOperations {
    public static void main(String[] args) throws Exception {
        List<BlockingQueue<Integer>> queues = List.of(new ArrayBlockingQueue<>(4), new ArrayBlockingQueue<>(3, true, List.of(7)),
            new LinkedBlockingQueue<>(5), new LinkedBlockingQueue<>(List.of(3, 1)), new LinkedBlockingDeque<>(4), new SynchronousQueue<>(),
            new PriorityBlockingQueue<>(), new PriorityBlockingQueue<>(2, Comparator.<Integer>reverseOrder()), new PriorityBlockingQueue<>(List.of(5, 2, 8, 1)));
        Random random = new Random(1);
        for (BlockingQueue<Integer> queue : queues) {
            System.out.println(queue.getClass().getName());
            for (int i = 0; i < 150; i++) {
                int operation = random.nextInt(22), item = random.nextInt(10);
                Object result;
                try {
                    result = apply(queue, operation, item);
                } catch (RuntimeException | InterruptedException e) {
                    result = e instanceof NullPointerException ? "null refused" : e;
                }
                System.out.println(operation + "(" + item + ") " + result + " " + queue + " " + Thread.interrupted());
            }
        }
    }

    static Object apply(BlockingQueue<Integer> queue, int operation, Integer item) throws InterruptedException {
        List<Integer> sink = new ArrayList<>();
        if (operation >= 19) Thread.currentThread().interrupt();
        return switch (operation) {
            case 0, 1, 2 -> queue.add(item);
            case 3, 4, 5, 6 -> queue.offer(item);
            case 7, 19 -> queue.offer(item, 0, TimeUnit.SECONDS);
            case 8 -> queue.poll();
            case 9, 20 -> queue.poll(0, TimeUnit.SECONDS);
            case 10 -> queue.remove();
            case 11 -> queue.element();
            case 12 -> queue.remove(item);
            case 13 -> queue.contains(item) + " " + queue.peek() + " " + queue.size() + " " + queue.remainingCapacity();
            case 14 -> queue.drainTo(sink, item % 3) + " " + sink;
            case 15 -> queue.offer(null);
            case 16 -> queue.drainTo(queue);
            case 17 -> queue.addAll(List.of(item, item + 1));
            case 18 -> Arrays.toString(queue.toArray(new Integer[0]));
            default -> queue.take();
        };
    }
}
