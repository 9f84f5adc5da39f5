import java.util.concurrent.*;
import java.util.concurrent.locks.*;

public class OwnSynchronizer {
    public static void main(String[] args) throws Exception {
        Mutex mutex = new Mutex();
        int[] total = {0};
        Thread[] threads = new Thread[4];
        mutex.acquire(1);
        for (int i = 0; i < threads.length; i++) {
            threads[i] = waiting("t" + i, () -> {
                for (int n = 0; n < 20; n++) {
                    mutex.acquire(1);
                    int seen = total[0];
                    Thread.yield();
                    total[0] = seen + 1;
                    mutex.release(1);
                }
            });
        }
        System.out.println(plain(mutex) + " " + mutex.getFirstQueuedThread().getName());
        for (Thread queued : mutex.getQueuedThreads()) System.out.println(queued.getName());
        mutex.release(1);
        for (Thread thread : threads) thread.join();
        System.out.println(total[0] + " " + plain(mutex));
        attempt("shared", () -> mutex.acquireShared(1));
    }

    static class Mutex extends AbstractQueuedSynchronizer {
        @Override
        protected boolean tryAcquire(int unused) {
            return compareAndSetState(0, 1);
        }

        @Override
        protected boolean tryRelease(int unused) {
            setState(0);
            return true;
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
