import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.atomic.DistributedAtomicInteger;
import org.apache.curator.framework.recipes.barriers.DistributedDoubleBarrier;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.retry.ExponentialBackoffRetry;
import org.apache.curator.retry.RetryForever;

/** The order of the calls is left to chance here, so this is in the area zookeeper. */
public class CuratorCrowd {
    static int stock = 6;

    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(3);
        List<Future<Integer>> seen = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            seen.add(pool.submit(() -> {
                try (CuratorFramework client = CuratorFrameworkFactory.newClient(args[0], new ExponentialBackoffRetry(1000, 3))) {
                    client.start();
                    DistributedDoubleBarrier barrier = new DistributedDoubleBarrier(client, "/barrier", 3);
                    DistributedAtomicInteger sold = new DistributedAtomicInteger(client, "/sold", new RetryForever(5));
                    InterProcessMutex lock = new InterProcessMutex(client, "/lock");
                    barrier.enter();
                    for (int round = 0; round < 2 && lock.acquire(1, TimeUnit.MINUTES); round++) {
                        int left = stock;
                        Thread.sleep(5);
                        stock = left - 1;
                        lock.release();
                        sold.increment();
                    }
                    while (sold.get().postValue() < 6) Thread.sleep(20);
                    barrier.leave();
                    return stock;
                }
            }));
        }
        for (Future<Integer> stock : seen) System.out.println(stock.get());
        pool.shutdown();
    }
}
