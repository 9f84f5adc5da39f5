import java.util.*;
import java.util.concurrent.*;

public class Exchanges {
    public static void main(String[] args) throws Exception {
        Exchanger<String> exchanger = new Exchanger<>();
        show("alone", () -> exchanger.exchange("lost", 5, TimeUnit.MILLISECONDS));
        Thread gone = waiting("gone", () -> exchanger.exchange("withdrawn"));
        gone.interrupt();
        gone.join();
        List<String> theirs = new ArrayList<>();
        Thread other = waiting("other", () -> {
            for (int i = 0; i < 3; i++) theirs.add(exchanger.exchange("b" + i));
        });
        for (String mine : new String[] {"a0", null, "a2"}) show("got", () -> exchanger.exchange(mine));
        other.join();
        System.out.println(theirs);
    }

    static void show(String what, Callable<?> call) {
        try {
            System.out.println(what + ": " + plain(call.call()));
        } catch (Throwable e) {
            System.out.println(what + " throws " + plain(e));
        }
    }

    /** Starts a thread, and returns once it waits or has ended. */
    static Thread waiting(String name, Action action) throws InterruptedException {
        Thread thread = new Thread(() -> {
            try {
                action.run();
            } catch (Throwable e) {
                System.out.println(name + " throws " + e);
            }
        }, name);
        thread.start();
        while (thread.getState() == Thread.State.RUNNABLE || thread.getState() == Thread.State.BLOCKED) Thread.sleep(1);
        return thread;
    }

    static String plain(Object value) {
        return String.valueOf(value).replaceAll("@[0-9a-f]+", "@");
    }

    interface Action {
        void run() throws Throwable;
    }
}
