import java.util.*;
import java.util.concurrent.*;

public class BlockedQueues {
    public static void main(String[] args) throws Exception {
        for (BlockingQueue<String> queue : List.<BlockingQueue<String>>of(new ArrayBlockingQueue<>(1), new ArrayBlockingQueue<>(1, true),
                new LinkedBlockingQueue<>(1), new LinkedBlockingDeque<>(1))) {
            System.out.println(queue.poll(2, TimeUnit.MILLISECONDS));
            String[] taken = new String[3];
            Thread[] takers = new Thread[3];
            for (int i = 0; i < 3; i++) {
                int me = i;
                takers[i] = waiting("taker " + i, () -> taken[me] = queue.take());
            }
            takers[0].interrupt();
            takers[0].join();
            queue.put("x");
            takers[1].join();
            queue.put("y");
            takers[2].join();
            queue.put("full");
            System.out.println(Arrays.toString(taken) + " " + queue.offer("late", 2, TimeUnit.MILLISECONDS));
            Thread putter = waiting("putter", () -> queue.put("next"));
            queue.clear();
            putter.join();
            System.out.println(queue);
        }
        BlockingQueue<String> fair = new ArrayBlockingQueue<>(1, true);
        Thread first = waiting("first", fair::take);
        fair.put("promised");
        System.out.println(fair.poll());
        first.join();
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
