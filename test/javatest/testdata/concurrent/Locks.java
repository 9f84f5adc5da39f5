import java.util.concurrent.*;
import java.util.concurrent.locks.*;

public class Locks {
    public static void main(String[] args) throws Exception {
        ReentrantLock lock = new ReentrantLock();
        show("new", () -> lock);
        attempt("unlock first", lock::unlock);
        lock.lock();
        System.out.println(lock.tryLock() + " " + lock.getHoldCount() + " " + lock.isHeldByCurrentThread() + " " + plain(lock));
        waiting("try", () -> System.out.println(lock.tryLock() + " " + lock.tryLock(5, TimeUnit.MILLISECONDS) + " " + lock.getHoldCount())).join();
        waiting("thief", lock::unlock).join();
        Thread polite = waiting("polite", lock::lockInterruptibly);
        Thread stubborn = waiting("stubborn", () -> {
            lock.lock();
            System.out.println("still interrupted: " + Thread.currentThread().isInterrupted());
        });
        System.out.println(lock.getQueueLength() + " " + lock.hasQueuedThread(polite));
        stubborn.interrupt();
        polite.interrupt();
        polite.join();
        lock.unlock();
        System.out.println(lock.isLocked() + " " + lock.getQueueLength());
        lock.unlock();
        stubborn.join();
        show("its holder has ended", () -> lock);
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
