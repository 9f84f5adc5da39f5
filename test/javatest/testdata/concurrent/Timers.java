import java.util.*;
import java.util.concurrent.*;

public class Timers {
    public static void main(String[] args) throws Exception {
        Timer timer = new Timer();
        CountDownLatch ticked = new CountDownLatch(1);
        TimerTask distant = task(() -> System.out.println("never"));
        timer.schedule(distant, 1_000_000);
        timer.scheduleAtFixedRate(new TimerTask() {
            long first;
            int runs;

            @Override
            public void run() {
                if (runs == 0) first = scheduledExecutionTime();
                System.out.println(Thread.currentThread().getName() + " at " + (scheduledExecutionTime() - first));
                if (++runs < 3) return;
                System.out.println("cancels " + cancel() + " " + cancel());
                ticked.countDown();
            }
        }, 0, 4);
        ticked.await();
        attempt("twice", () -> timer.schedule(distant, 1));
        attempt("negative", () -> timer.schedule(distant, -1));
        attempt("no period", () -> timer.schedule(distant, 1, 0));
        System.out.println(distant.cancel() + " " + task(null).cancel());

        BlockingQueue<Thread> dying = new LinkedBlockingQueue<>();
        timer.schedule(task(() -> {
            dying.add(Thread.currentThread());
            throw new IllegalStateException("ends the timer");
        }), new Date(0));
        dying.take().join();
        attempt("dead", () -> timer.schedule(task(null), 1));
        new Timer("daemon", true).schedule(task(() -> System.out.println("never")), 1_000_000);
        Timer last = new Timer();
        last.schedule(task(() -> {
            System.out.println(Thread.currentThread().getName() + " outlives main");
            last.cancel();
        }), 5, 5);
    }

    static TimerTask task(Runnable body) {
        return new TimerTask() {
            @Override
            public void run() {
                body.run();
            }
        };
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
