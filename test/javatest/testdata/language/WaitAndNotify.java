public class WaitAndNotify {
    static class Slot {
        private Integer value;

        synchronized void put(int n) throws InterruptedException {
            while (value != null) wait();
            value = n;
            notifyAll();
        }

        synchronized int take() throws InterruptedException {
            while (value == null) wait();
            try {
                return value;
            } finally {
                value = null;
                notifyAll();
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Slot slot = new Slot();
        new Thread(() -> {
            try {
                for (int i = 1; i <= 5; i++) slot.put(i * i);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }).start();
        for (int i = 0; i < 5; i++) System.out.println(slot.take());

        Object bell = new Object();
        Thread[] waiters = new Thread[3];
        for (int i = 0; i < waiters.length; i++) {
            waiters[i] = new Thread(() -> {
                synchronized (bell) {
                    synchronized (bell) {
                        try {
                            bell.wait();
                        } catch (InterruptedException e) {
                            throw new AssertionError(e);
                        }
                    }
                    System.out.println(Thread.currentThread().getName() + " woke " + Thread.holdsLock(bell));
                }
            }, "waiter" + i);
            waiters[i].start();
            while (waiters[i].getState() != Thread.State.WAITING) Thread.sleep(1);
        }
        for (Thread waiter : waiters) {
            synchronized (bell) {
                bell.notify();
                System.out.println(waiter.getState());
            }
            waiter.join();
        }
        long start = System.nanoTime();
        synchronized (bell) {
            bell.notify();
            bell.wait(30);
        }
        System.out.println(System.nanoTime() - start >= 30_000_000);
        try {
            bell.wait();
        } catch (IllegalMonitorStateException e) {
            System.out.println(e);
        }
        try {
            bell.wait(-1);
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
    }
}
