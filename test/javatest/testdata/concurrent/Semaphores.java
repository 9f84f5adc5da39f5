import java.util.concurrent.*;

public class Semaphores {
    public static void main(String[] args) throws Exception {
        Semaphore semaphore = new Semaphore(2, true);
        show("new", () -> semaphore);
        System.out.println(semaphore.tryAcquire() + " " + semaphore.tryAcquire(2) + " " + semaphore.tryAcquire(2, 5, TimeUnit.MILLISECONDS));
        Thread greedy = waiting("greedy", () -> semaphore.acquire(3));
        Thread modest = waiting("modest", () -> semaphore.acquire(1));
        System.out.println(semaphore.getQueueLength() + " " + semaphore.availablePermits() + " " + semaphore.tryAcquire(0, TimeUnit.SECONDS));
        greedy.interrupt();
        greedy.join();
        modest.join();
        System.out.println(semaphore.hasQueuedThreads() + " " + semaphore.availablePermits());

        Thread stubborn = waiting("stubborn", () -> {
            semaphore.acquireUninterruptibly();
            System.out.println("still interrupted: " + Thread.interrupted());
        });
        Thread next = waiting("next", semaphore::acquire);
        stubborn.interrupt();
        semaphore.release(5);
        stubborn.join();
        next.join();
        System.out.println(semaphore.drainPermits() + " " + new Semaphore(-2).availablePermits());
        attempt("negative", () -> semaphore.release(-1));
        attempt("overflow", () -> new Semaphore(1).release(Integer.MAX_VALUE));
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
