import java.util.concurrent.*;
import java.util.concurrent.locks.LockSupport;

public class StrayPermits {
    public static void main(String[] args) throws Exception {
        CountDownLatch latch = new CountDownLatch(1);
        LockSupport.unpark(Thread.currentThread());
        long start = System.nanoTime();
        System.out.println(latch.await(30, TimeUnit.MILLISECONDS) + " " + (System.nanoTime() - start >= 30_000_000));

        BlockingQueue<String> queue = new LinkedBlockingQueue<>();
        Thread taker = waiting("taker", () -> System.out.println("took " + queue.take()));
        for (int i = 0; i < 3; i++) {
            LockSupport.unpark(taker);
            Thread.sleep(2);
        }
        System.out.println("alive " + taker.isAlive());
        queue.put("item");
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
