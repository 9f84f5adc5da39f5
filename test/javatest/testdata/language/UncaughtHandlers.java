public class UncaughtHandlers {
    static void finish(Thread t) throws InterruptedException {
        t.start();
        t.join();
    }

    public static void main(String[] args) throws Exception {
        Runnable fails = () -> { throw new IllegalStateException("boom"); };
        finish(new Thread(fails));
        Thread.setDefaultUncaughtExceptionHandler((t, e) -> System.out.println("default: " + t.getName() + " " + e + " " + t.isAlive()));
        finish(new Thread(fails));
        Thread own = new Thread(fails, "own");
        own.setUncaughtExceptionHandler((t, e) -> {
            System.out.println("own: " + e.getStackTrace()[0]);
            throw new Error("from the handler");
        });
        finish(own);
        finish(new Thread(new ThreadGroup("group") {
            public void uncaughtException(Thread t, Throwable e) { System.out.println("group: " + getName()); }
        }, fails));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        throw new Exception("from main");
    }
}
