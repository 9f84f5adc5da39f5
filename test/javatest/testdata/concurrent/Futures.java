import java.util.concurrent.*;

public class Futures {
    public static void main(String[] args) throws Exception {
        FutureTask<String> task = new FutureTask<>(new Answer()) {
            @Override
            protected void done() {
                System.out.println("done, cancelled " + isCancelled());
            }
        };
        show("new", () -> task);
        show("timed", () -> task.get(2, TimeUnit.MILLISECONDS));
        task.run();
        task.run();
        Thread.currentThread().interrupt();
        show("ran", () -> task.get() + " " + task.cancel(true) + " " + task + " " + Thread.interrupted());

        FutureTask<Object> failing = new FutureTask<>(() -> { throw new java.io.IOException("disk"); });
        failing.run();
        show("failed", failing::get);
        show("failed", () -> failing);

        FutureTask<Object> slow = new FutureTask<>(() -> {
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException e) {
                System.out.println("interrupted by cancel");
            }
            return "ignored";
        });
        Thread runner = waiting("runner", slow::run);
        Thread impatient = waiting("impatient", slow::get);
        impatient.interrupt();
        impatient.join();
        boolean cancelled = slow.cancel(true);
        runner.join();
        System.out.println(cancelled + " " + slow.isDone() + " " + slow.cancel(true) + " " + plain(slow));
        show("cancelled", slow::get);
    }

    static class Answer implements Callable<String> {
        public String call() {
            System.out.println("called");
            return "answer";
        }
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
