import java.util.concurrent.*;

public class PoolGrowth {
    public static void main(String[] args) throws Exception {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 3, 10, TimeUnit.MILLISECONDS, new ArrayBlockingQueue<>(2));
        Semaphore gate = new Semaphore(0);
        for (int i = 0; i < 6; i++) {
            attempt("task " + i, () -> pool.execute(new Job(gate)));
            until(() -> gate.getQueueLength() == pool.getPoolSize());
            System.out.println(pool.getPoolSize() + " threads, " + pool.getQueue().size() + " queued, " + pool.getTaskCount() + " in all");
        }
        gate.release(5);
        until(() -> pool.getCompletedTaskCount() == 5 && pool.getPoolSize() == 1);
        System.out.println("shrunk from " + pool.getLargestPoolSize());
        pool.allowCoreThreadTimeOut(true);
        until(() -> pool.getPoolSize() == 0);
        show("empty", () -> pool);
        attempt("no keep-alive", () -> pool.setKeepAliveTime(0, TimeUnit.SECONDS));
        attempt("core above maximum", () -> pool.setCorePoolSize(4));
        show("bad sizes", () -> new ThreadPoolExecutor(2, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>()));
        show("grows again", () -> pool.submit(() -> Thread.currentThread().getName()).get());
    }

    record Job(Semaphore gate) implements Runnable {
        public void run() {
            gate.acquireUninterruptibly();
        }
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

    static void until(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) Thread.sleep(1);
    }

    static String plain(Object value) {
        return String.valueOf(value).replaceAll("@[0-9a-f]+", "@");
    }

    interface Action {
        void run() throws Throwable;
    }
}
