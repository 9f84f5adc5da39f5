import java.util.concurrent.*;

public class Phasers {
    public static void main(String[] args) throws Exception {
        Phaser phaser = new Phaser(1) {
            @Override
            protected boolean onAdvance(int phase, int parties) {
                System.out.println("phase " + phase + " ends with " + parties);
                return phase == 2;
            }
        };
        phaser.register();
        Thread other = waiting("other", () -> {
            phaser.arriveAndAwaitAdvance();
            phaser.arriveAndDeregister();
        });
        show("waiting", () -> phaser);
        show("timed", () -> phaser.awaitAdvanceInterruptibly(0, 5, TimeUnit.MILLISECONDS));
        show("arrive", phaser::arriveAndAwaitAdvance);
        other.join();
        show("arrive", phaser::arrive);
        show("past", () -> phaser.awaitAdvance(0));
        show("last", phaser::arriveAndAwaitAdvance);
        show("ended", () -> phaser.isTerminated() + " " + phaser + " " + phaser.register());
        show("nobody", () -> new Phaser().arrive());
        Phaser emptied = new Phaser(1);
        show("emptied", () -> emptied.arriveAndDeregister() + " " + emptied);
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
