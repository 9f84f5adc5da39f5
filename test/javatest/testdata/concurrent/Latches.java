import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Latches {
    public static void main(String[] args) throws Exception {
        CountDownLatch latch = new CountDownLatch(2);
        show("new", () -> latch);
        show("timed", () -> latch.await(5, TimeUnit.MILLISECONDS));
        show("no time", () -> latch.await(-1, TimeUnit.DAYS));
        AtomicInteger passed = new AtomicInteger();
        Thread first = waiting("first", () -> { latch.await(); passed.incrementAndGet(); });
        Thread second = waiting("second", () -> { if (latch.await(1, TimeUnit.HOURS)) passed.incrementAndGet(); });
        Thread third = waiting("third", latch::await);
        System.out.println(first.getState() + " " + second.getState());
        third.interrupt();
        third.join();
        latch.countDown();
        System.out.println(latch.getCount() + " " + passed);
        latch.countDown();
        latch.countDown();
        first.join();
        second.join();
        System.out.println(latch.getCount() + " " + passed);
        Thread.currentThread().interrupt();
        attempt("open, but interrupted", latch::await);
        attempt("open", latch::await);
        show("negative", () -> new CountDownLatch(-1));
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
