public class Monitors {
    static int count;
    static final Object LOCK = new Object();

    static synchronized void add() { count++; }

    static int leaves(int how) {
        for (int i = 0; i < 1; i++) {
            synchronized (LOCK) {
                synchronized (LOCK) {
                    if (how == 0) return 1;
                    if (how == 1) break;
                    throw new IllegalStateException();
                }
            }
        }
        return 2;
    }

    static void until(Thread t, Thread.State state) throws InterruptedException {
        while (t.getState() != state) Thread.sleep(1);
        System.out.println(state);
    }

    public static void main(String[] args) throws Exception {
        Thread[] adders = new Thread[4];
        for (int i = 0; i < adders.length; i++) {
            adders[i] = new Thread(() -> { for (int n = 0; n < 20000; n++) add(); });
            adders[i].start();
        }
        for (Thread t : adders) t.join();
        System.out.println(count);
        for (int how = 0; how < 3; how++) {
            try {
                System.out.println(leaves(how));
            } catch (IllegalStateException e) {
                System.out.println("thrown");
            }
            System.out.println(Thread.holdsLock(LOCK));
        }
        Thread blocked = new Thread(() -> { synchronized (LOCK) { System.out.println("got it"); } });
        until(blocked, Thread.State.NEW);
        synchronized (LOCK) {
            blocked.start();
            until(blocked, Thread.State.BLOCKED);
        }
        blocked.join();
        until(blocked, Thread.State.TERMINATED);
        Object changing = new Object(), first = changing;
        synchronized (changing) {
            changing = LOCK;
        }
        System.out.println(Thread.holdsLock(first));
    }
}
