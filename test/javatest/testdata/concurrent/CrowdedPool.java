import java.util.concurrent.*;

public class CrowdedPool {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newCachedThreadPool();
        Semaphore room = new Semaphore(200);
        CountDownLatch finished = new CountDownLatch(5000);
        for (int i = 0; i < 5000; i++) {
            pool.execute(() -> {
                room.acquireUninterruptibly();
                room.release();
                finished.countDown();
            });
        }
        finished.await();
        pool.shutdown();
        System.out.println(room.availablePermits());
    }
}
