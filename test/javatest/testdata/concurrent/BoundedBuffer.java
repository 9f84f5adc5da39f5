import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

public class BoundedBuffer {
    public static void main(String[] args) throws Exception {
        BoundedBuffer buffer = new BoundedBuffer();
        AtomicLong sum = new AtomicLong();
        List<Callable<Void>> jobs = new ArrayList<>();
        for (int n = 0; n < 3; n++) {
            jobs.add(() -> {
                for (int i = 1; i <= 40; i++) buffer.put(i);
                return null;
            });
            jobs.add(() -> {
                for (int i = 1; i <= 40; i++) sum.addAndGet(buffer.take());
                return null;
            });
        }
        ExecutorService pool = Executors.newCachedThreadPool();
        for (Future<Void> job : pool.invokeAll(jobs)) job.get();
        pool.shutdown();
        System.out.println(sum + " " + buffer.count);
    }

    final Lock lock = new ReentrantLock();
    final Condition notFull = lock.newCondition(), notEmpty = lock.newCondition();
    final int[] items = new int[2];
    int count;

    void put(int item) throws InterruptedException {
        lock.lock();
        try {
            while (count == items.length) notFull.await();
            items[count++] = item;
            notEmpty.signal();
        } finally {
            lock.unlock();
        }
    }

    int take() {
        lock.lock();
        try {
            while (count == 0) notEmpty.awaitUninterruptibly();
            notFull.signal();
            return items[--count];
        } finally {
            lock.unlock();
        }
    }
}
