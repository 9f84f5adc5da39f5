import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.*;

public class GuavaThreads {
    public static void main(String[] args) throws Exception {
        BlockingQueue<String> deaths = new LinkedBlockingQueue<>();
        ThreadFactoryBuilder builder = new ThreadFactoryBuilder().setNameFormat("demo-%02d").setDaemon(true).setPriority(7)
            .setUncaughtExceptionHandler((thread, e) -> deaths.add(thread.getName() + " " + thread.isDaemon() + " " + thread.getPriority() + " " + e));
        ExecutorService pool = Executors.newFixedThreadPool(1, builder.build());
        builder.setNameFormat("changed-%d");
        for (int i = 0; i < 2; i++) {
            pool.execute(() -> { throw new Error("boom"); });
            System.out.println(deaths.take());
        }
        show("plain", () -> new ThreadFactoryBuilder().build().newThread(null).getName());
        show("priority", () -> builder.setPriority(11));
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
