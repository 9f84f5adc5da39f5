import java.util.concurrent.locks.LockSupport;

public class Interrupts {
    interface Wait { void run() throws InterruptedException; }

    static void attempt(Wait wait) {
        try {
            wait.run();
            System.out.println("returned " + Thread.interrupted());
        } catch (InterruptedException e) {
            System.out.println(e + " " + Thread.currentThread().isInterrupted());
        }
    }

    public static void main(String[] args) throws Exception {
        Object lock = new Object();
        Thread main = Thread.currentThread();
        Wait[] waits = {() -> Thread.sleep(Long.MAX_VALUE), main::join, () -> main.join(100000), LockSupport::park,
            () -> { synchronized (lock) { lock.wait(); } }, () -> LockSupport.parkNanos(lock, Long.MAX_VALUE)};
        for (Wait wait : waits) {
            Thread late = new Thread(() -> attempt(wait));
            late.start();
            while (late.getState() != Thread.State.WAITING && late.getState() != Thread.State.TIMED_WAITING) Thread.sleep(1);
            System.out.println(late.getState() + " " + (LockSupport.getBlocker(late) == lock));
            late.interrupt();
            late.join();
            Thread early = new Thread(() -> {
                Thread.currentThread().interrupt();
                attempt(wait);
            });
            early.start();
            early.join();
        }
        LockSupport.unpark(main);
        LockSupport.park();
        main.interrupt();
        System.out.println(main.isInterrupted() + " " + Thread.interrupted() + " " + Thread.interrupted());
        Thread blocked = new Thread(() -> { synchronized (lock) { attempt(() -> {}); } });
        synchronized (lock) {
            blocked.start();
            blocked.interrupt();
            blocked.join(20);
            System.out.println(blocked.isAlive());
        }
    }
}
