import java.util.*;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.*;

public class Schedules {
    public static void main(String[] args) throws Exception {
        ScheduledExecutorService pool = Executors.newSingleThreadScheduledExecutor();
        long start = System.nanoTime();
        ScheduledFuture<?> distant = pool.schedule(() -> System.out.println("never"), 90, TimeUnit.MINUTES);
        for (String name : List.of("a", "b", "c", "d", "e")) pool.schedule(() -> System.out.println(name), 10, TimeUnit.MILLISECONDS);
        ScheduledFuture<Long> last = pool.schedule(() -> System.nanoTime() - start, 20, TimeUnit.MILLISECONDS);
        System.out.println((last.get() >= 20_000_000) + " " + distant.getDelay(TimeUnit.HOURS) + " " + last.compareTo(distant));

        int[] runs = {0};
        ScheduledFuture<?> periodic = pool.scheduleAtFixedRate(() -> {
            System.out.println("tick " + ++runs[0]);
            if (runs[0] == 3) throw new IllegalStateException("stops the ticks");
        }, 0, 3, TimeUnit.MILLISECONDS);
        show("periodic", periodic::get);

        Semaphore beats = new Semaphore(0);
        long before = System.nanoTime();
        ScheduledFuture<?> heartbeat = pool.scheduleWithFixedDelay(() -> {
            LockSupport.parkNanos(2_000_000);
            beats.release();
        }, 0, 5, TimeUnit.MILLISECONDS);
        beats.acquire(3);
        System.out.println((System.nanoTime() - before >= 10_000_000) + " " + heartbeat.cancel(false) + " " + distant.cancel(false));
        show("no period", () -> pool.scheduleAtFixedRate(() -> { }, 0, 0, TimeUnit.SECONDS));
        pool.shutdown();
    }

    static void show(String what, Callable<?> call) {
        try {
            System.out.println(what + ": " + plain(call.call()));
        } catch (Throwable e) {
            System.out.println(what + " throws " + plain(e));
        }
    }

    static String plain(Object value) {
        return String.valueOf(value).replaceAll("@[0-9a-f]+", "@");
    }
}
