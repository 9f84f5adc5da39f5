import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;

public class Conditions {
    public static void main(String[] args) throws Exception {
        ReentrantLock lock = new ReentrantLock();
        Condition ready = lock.newCondition();
        attempt("await without the lock", ready::await);
        attempt("signal without the lock", ready::signal);
        List<Thread> threads = new ArrayList<>();
        for (String name : List.of("a", "b", "c", "d")) {
            threads.add(waiting(name, () -> {
                lock.lock();
                lock.lock();
                try {
                    ready.await();
                    System.out.println(name + " woken, holds " + lock.getHoldCount() + ", interrupted " + Thread.interrupted());
                } catch (InterruptedException e) {
                    System.out.println(name + " interrupted, holds " + lock.getHoldCount());
                }
                lock.unlock();
                lock.unlock();
            }));
        }
        threads.get(1).interrupt();
        threads.get(1).join();
        lock.lock();
        System.out.println(lock.getWaitQueueLength(ready));
        ready.signal();
        threads.get(0).interrupt();
        System.out.println(lock.getWaitQueueLength(ready) + " " + lock.getQueueLength());
        ready.signalAll();
        lock.unlock();
        for (Thread thread : threads) thread.join();
        lock.lock();
        ready.signal();
        System.out.println(ready.await(5, TimeUnit.MILLISECONDS) + " " + (ready.awaitNanos(1000) <= 0) + " " + ready.awaitUntil(new Date(0)));
        show("another's", () -> new ReentrantLock().hasWaiters(ready));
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
