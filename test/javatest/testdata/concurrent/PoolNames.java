import java.util.*;
import java.util.concurrent.*;

public class PoolNames {
    public static void main(String[] args) throws Exception {
        Callable<String> who = () -> Thread.currentThread().getName() + " " + Thread.currentThread().isDaemon();
        ExecutorService fixed = Executors.newFixedThreadPool(2), single = Executors.newSingleThreadExecutor();
        List<ExecutorService> pools = List.of(fixed, single, Executors.newCachedThreadPool(), Executors.newSingleThreadScheduledExecutor(),
            Executors.newFixedThreadPool(1, task -> new Thread(task, "mine")), Executors.newWorkStealingPool(), ForkJoinPool.commonPool());
        for (ExecutorService pool : pools) {
            BlockingQueue<String> answer = new LinkedBlockingQueue<>();
            pool.submit(() -> answer.add(who.call()));
            System.out.println(answer.take() + " " + (pool instanceof ThreadPoolExecutor));
        }
        System.out.println(fixed.submit(who).get() + ", " + single.submit(who).get());
        for (ExecutorService pool : pools) {
            pool.shutdown();
            System.out.println(pool.isShutdown());
        }
    }
}
