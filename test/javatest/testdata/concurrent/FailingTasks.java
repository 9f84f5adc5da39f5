import java.util.concurrent.*;

public class FailingTasks {
    public static void main(String[] args) throws Exception {
        Semaphore reported = new Semaphore(0);
        Thread.setDefaultUncaughtExceptionHandler((thread, e) -> {
            System.out.println(thread.getName() + " dies of " + e);
            reported.release();
        });
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>()) {
            @Override
            protected void beforeExecute(Thread thread, Runnable task) {
                System.out.println("before, on " + thread.getName() + ", interrupted " + thread.isInterrupted());
            }

            @Override
            protected void afterExecute(Runnable task, Throwable failure) {
                System.out.println("after " + failure);
            }

            @Override
            protected void terminated() {
                System.out.println("terminated " + isTerminated());
            }
        };
        Runnable failing = () -> { throw new IllegalStateException("boom"); };
        pool.execute(failing);
        reported.acquire();
        Future<?> swallowed = pool.submit(failing);
        pool.execute(() -> Thread.currentThread().interrupt());
        pool.execute(() -> System.out.println("the next task"));
        pool.shutdown();
        pool.awaitTermination(1, TimeUnit.HOURS);
        show("submitted", swallowed::get);
        System.out.println(pool.getCompletedTaskCount());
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
