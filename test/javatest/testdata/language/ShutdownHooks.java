public class ShutdownHooks {
    public static void main(String[] args) throws Exception {
        Runtime runtime = Runtime.getRuntime();
        Thread removed = new Thread(() -> System.out.println("removed"));
        runtime.addShutdownHook(removed);
        try {
            runtime.addShutdownHook(removed);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(runtime.removeShutdownHook(removed) + " " + runtime.removeShutdownHook(removed));
        Thread main = Thread.currentThread();
        runtime.addShutdownHook(new Thread(() -> {
            try {
                Thread.sleep(20);
                runtime.addShutdownHook(removed);
            } catch (InterruptedException | IllegalStateException e) {
                System.out.println(e.getMessage() + " " + main.isAlive());
            }
        }));
        new Thread(() -> System.exit(300)).start();
        Thread.sleep(Long.MAX_VALUE);
    }
}
