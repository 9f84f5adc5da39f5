import java.util.*;
import java.util.concurrent.*;

public class Handoffs {
    public static void main(String[] args) throws Exception {
        for (boolean fair : new boolean[] {false, true}) {
            SynchronousQueue<String> queue = new SynchronousQueue<>(fair);
            System.out.println(queue.offer("nobody") + " " + queue.offer("nobody", 2, TimeUnit.MILLISECONDS) + " " + queue.poll(2, TimeUnit.MILLISECONDS));
            List<Thread> givers = new ArrayList<>();
            for (String name : List.of("a", "b", "c", "d")) givers.add(waiting(name, () -> queue.put(name)));
            givers.get(1).interrupt();
            givers.get(1).join();
            System.out.println(queue.size() + " " + queue.take() + " " + queue.poll() + " " + queue.take() + " " + queue.poll());
            Thread taker = waiting("taker", () -> System.out.println("took " + queue.take()));
            boolean given = queue.offer("item");
            taker.join();
            System.out.println(given);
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
