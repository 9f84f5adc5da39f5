import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;

public class ReadersAndWriters {
    public static void main(String[] args) throws Exception {
        ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
        Lock read = lock.readLock(), write = lock.writeLock();
        attempt("unlock read", read::unlock);
        attempt("unlock write", write::unlock);
        show("condition", read::newCondition);
        write.lock();
        read.lock();
        System.out.println(write.tryLock() + " " + plain(lock) + " " + plain(read) + " " + plain(write));
        write.unlock();
        write.unlock();
        System.out.println("upgrade " + write.tryLock() + " " + write.tryLock(5, TimeUnit.MILLISECONDS));

        Thread writer = waiting("writer", () -> {
            write.lock();
            System.out.println("writer is in, readers " + lock.getReadLockCount());
            write.unlock();
        });
        CyclicBarrier together = new CyclicBarrier(2, () -> System.out.println("readers together " + lock.getReadLockCount()));
        for (String name : List.of("late", "later")) {
            waiting(name, () -> {
                read.lock();
                together.await();
                read.unlock();
            });
        }
        waiting("barger", () -> {
            System.out.println("barges " + read.tryLock());
            read.unlock();
        }).join();
        read.lock();
        System.out.println(lock.getReadHoldCount() + " " + lock.getQueueLength() + " " + writer.getState());
        read.unlock();
        read.unlock();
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
