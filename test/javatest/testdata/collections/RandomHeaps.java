import java.util.*;
import java.util.concurrent.*;

public class RandomHeaps {
    record Job(int priority, int id) {
        @Override public String toString() { return priority + "/" + id; }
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
        Random random = new Random(6);
        PriorityQueue<Job> queue = new PriorityQueue<>(Comparator.comparingInt(Job::priority));
        for (int i = 0; i < 500; i++) {
            int n = random.nextInt(12);
            switch (random.nextInt(12)) {
                case 0, 1 -> print(queue.poll(), queue.peek());
                case 2 -> queue.remove(queue.isEmpty() ? null : queue.toArray()[n % queue.size()]);
                case 3 -> queue.removeIf(job -> job.id() % 12 == n);
                case 4 -> {
                    for (Iterator<Job> it = queue.iterator(); it.hasNext(); ) {
                        Job job = it.next();
                        System.out.print(job + " ");
                        if (job.id() % 7 == n) it.remove();
                    }
                }
                default -> queue.add(new Job(n, i));
            }
            System.out.println(queue);
        }
        print(new PriorityQueue<>(queue), new PriorityQueue<>(List.of(9, 4, 7, 1, 8, 2, 6)));
        show(() -> new PriorityQueue<Integer>().remove());
        show(() -> new PriorityQueue<Integer>(0));
        show(() -> new PriorityQueue<Object>().add(new Object()));
    }
}
