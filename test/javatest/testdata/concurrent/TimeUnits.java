import java.time.Duration;
import java.util.concurrent.*;

public class TimeUnits {
    public static void main(String[] args) throws Exception {
        long[] amounts = {0, 1, -1, 999, 1500, -86_400_001, 106_752, Long.MAX_VALUE, Long.MIN_VALUE};
        for (TimeUnit unit : TimeUnit.values()) {
            for (long n : amounts) {
                System.out.println(unit + " " + n + ": " + unit.toNanos(n) + " " + unit.toMicros(n) + " " + unit.toMillis(n) + " " + unit.toSeconds(n)
                    + " " + unit.toMinutes(n) + " " + unit.toHours(n) + " " + unit.toDays(n) + " " + unit.convert(Duration.ofMillis(n)));
            }
        }
        long start = System.nanoTime();
        TimeUnit.MICROSECONDS.sleep(2500);
        System.out.println(System.nanoTime() - start >= 2_400_000);
        Thread.currentThread().interrupt();
        attempt("no sleep", () -> TimeUnit.SECONDS.sleep(0));
        attempt("sleep", () -> TimeUnit.DAYS.sleep(1));
        attempt("wait without the monitor", () -> TimeUnit.MILLISECONDS.timedWait(args, 1));
    }

    static void attempt(String what, Action action) {
        try {
            action.run();
            System.out.println(what + ": done");
        } catch (Throwable e) {
            System.out.println(what + " throws " + plain(e));
        }
    }

    static String plain(Object value) {
        return String.valueOf(value).replaceAll("@[0-9a-f]+", "@");
    }

    interface Action {
        void run() throws Throwable;
    }
}
