import java.util.*;
import java.util.concurrent.locks.*;

public class FairLocks {
    public static void main(String[] args) throws Exception {
        Lock lock = new ReentrantLock(true);
        List<String> order = new ArrayList<>();
        lock.lock();
        for (String name : List.of("c", "a", "d", "b")) {
            waiting(name, () -> {
                lock.lock();
                order.add(name);
                lock.unlock();
            });
        }
        lock.unlock();
        lock.lock();
        System.out.println(order);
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
