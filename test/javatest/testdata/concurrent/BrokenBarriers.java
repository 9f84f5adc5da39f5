import java.util.concurrent.*;

public class BrokenBarriers {
    public static void main(String[] args) throws Exception {
        CyclicBarrier barrier = new CyclicBarrier(3);
        Thread other = waiting("left behind", barrier::await);
        try {
            barrier.await(5, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            other.join();
            System.out.println(e + " " + barrier.isBroken() + " " + barrier.getNumberWaiting());
        }
        show("broken", barrier::await);
        barrier.reset();
        other = waiting("reset", barrier::await);
        barrier.reset();
        other.join();
        System.out.println(barrier.isBroken());
        other = waiting("interrupted", barrier::await);
        other.interrupt();
        other.join();
        System.out.println(barrier.isBroken());
        CyclicBarrier failing = new CyclicBarrier(1, () -> { throw new IllegalStateException("action"); });
        show("failing action", failing::await);
        System.out.println(failing.isBroken());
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
