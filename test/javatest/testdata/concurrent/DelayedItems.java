import java.util.*;
import java.util.concurrent.*;

public class DelayedItems {
    public static void main(String[] args) throws Exception {
        DelayQueue<Order> queue = new DelayQueue<>();
        long now = System.nanoTime();
        queue.add(new Order("next year", now + TimeUnit.DAYS.toNanos(365)));
        System.out.println(queue.poll() + " " + queue.poll(2, TimeUnit.MILLISECONDS) + " " + queue.peek().name() + " " + queue.drainTo(new ArrayList<>()));
        Thread taker = waiting("taker", () -> {
            for (int i = 0; i < 3; i++) {
                Order order = queue.take();
                System.out.println(order.name() + " " + (System.nanoTime() >= order.due()));
            }
        });
        queue.put(new Order("overdue", now - 1));
        queue.put(new Order("soon", now + 20_000_000));
        queue.put(new Order("later", now + 40_000_000));
        taker.join();
        System.out.println(queue.size());
    }

    record Order(String name, long due) implements Delayed {
        public long getDelay(TimeUnit unit) {
            return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS);
        }

        public int compareTo(Delayed other) {
            return Long.compare(due, ((Order) other).due);
        }
    }

    /** Starts a thread, and returns once it waits or has ended. */
    static Thread waiting(String name, Action action) throws InterruptedException {
        Thread thread = new Thread(() -> {
            try {
                action.run();
            } catch (Throwable e) {
                System.out.println(name + " throws " + e);
            }
        }, name);
        thread.start();
        while (thread.getState() == Thread.State.RUNNABLE || thread.getState() == Thread.State.BLOCKED) Thread.sleep(1);
        return thread;
    }

    interface Action {
        void run() throws Throwable;
    }
}
