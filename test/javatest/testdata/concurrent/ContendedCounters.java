import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

public class ContendedCounters {
    public static void main(String[] args) throws Exception {
        AtomicInteger count = new AtomicInteger(), calls = new AtomicInteger();
        LongAdder adder = new LongAdder();
        AtomicReference<Thread> spinLock = new AtomicReference<>();
        int[] guarded = {0};
        Thread[] threads = new Thread[3];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = new Thread(() -> {
                for (int n = 0; n < 5; n++) {
                    adder.increment();
                    count.updateAndGet(old -> {
                        calls.incrementAndGet();
                        LockSupport.parkNanos(100_000);
                        return old + 1;
                    });
                    while (!spinLock.compareAndSet(null, Thread.currentThread())) { }
                    int seen = guarded[0];
                    LockSupport.parkNanos(100_000);
                    guarded[0] = seen + 1;
                    spinLock.set(null);
                }
            });
            threads[i].start();
        }
        for (Thread thread : threads) thread.join();
        System.out.println(count + " " + adder + " " + guarded[0] + " " + (calls.get() >= count.get()));
    }
}
