public class BusyWaiting {
    static volatile boolean ready, stop;
    static volatile int turn;
    static boolean guarded;

    static synchronized boolean isSet() { return guarded; }

    public static void main(String[] args) throws Exception {
        Thread spinner = new Thread(() -> {
            while (!ready) {}
            System.out.println("saw ready");
            while (!isSet()) {
                for (int i = 0; i < 3; i++) Thread.yield();
            }
            System.out.println("saw guarded");
            long count = 0;
            while (!stop) count++;
            System.out.println("stopped");
        });
        spinner.start();
        Thread.sleep(20);
        ready = true;
        Thread.sleep(20);
        synchronized (BusyWaiting.class) {
            guarded = true;
        }
        Thread.sleep(5);
        stop = true;
        spinner.join();
        for (int i = 0; i < 2; i++) {
            int me = i;
            new Thread(() -> {
                for (int round = 0; round < 3; round++) {
                    while (!("turn" + turn).equals("turn" + me)) Thread.onSpinWait();
                    System.out.println(me + " has round " + round);
                    turn = 1 - me;
                }
            }).start();
        }
        long end = System.currentTimeMillis() + 30;
        while (System.currentTimeMillis() < end) {}
    }
}
