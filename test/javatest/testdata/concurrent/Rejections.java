import java.util.*;
import java.util.concurrent.*;

public class Rejections {
    public static void main(String[] args) throws Exception {
        List<RejectedExecutionHandler> handlers = List.of(new ThreadPoolExecutor.CallerRunsPolicy(), new ThreadPoolExecutor.DiscardPolicy(),
            new ThreadPoolExecutor.DiscardOldestPolicy(), (task, pool) -> System.out.println("turned away, shut down: " + pool.isShutdown()));
        for (RejectedExecutionHandler handler : handlers) {
            ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(2), handler);
            Semaphore gate = new Semaphore(0);
            pool.execute(gate::acquireUninterruptibly);
            for (int i = 0; i < 5; i++) {
                int task = i;
                if (i == 4) pool.shutdown();
                pool.execute(() -> System.out.println(task + " on " + Thread.currentThread().getName()));
            }
            gate.release();
            System.out.println(pool.awaitTermination(1, TimeUnit.HOURS));
        }
    }
}
