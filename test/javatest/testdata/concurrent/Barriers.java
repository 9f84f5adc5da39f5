import java.util.*;
import java.util.concurrent.*;

public class Barriers {
    public static void main(String[] args) throws Exception {
        List<String> trips = new ArrayList<>();
        CyclicBarrier barrier = new CyclicBarrier(3, () -> trips.add(Thread.currentThread().getName()));
        for (int round = 0; round < 2; round++) {
            int[] index = new int[3];
            Thread a = waiting("a", () -> index[0] = barrier.await());
            Thread b = waiting("b", () -> index[1] = barrier.await(1, TimeUnit.HOURS));
            System.out.println(barrier.getNumberWaiting() + " of " + barrier.getParties());
            index[2] = barrier.await();
            a.join();
            b.join();
            System.out.println(Arrays.toString(index) + " " + trips + " " + barrier.getNumberWaiting());
        }
        show("no parties", () -> new CyclicBarrier(0));
    }

    static void show(String what, Callable<?> call) {
        try {
            System.out.println(what + ": " + plain(call.call()));
        } catch (Throwable e) {
            System.out.println(what + " throws " + plain(e));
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

    static String plain(Object value) {
        return String.valueOf(value).replaceAll("@[0-9a-f]+", "@");
    }

    interface Action {
        void run() throws Throwable;
    }
}
