public class ThreadLife {
    static final ThreadLocal<StringBuilder> OWN = ThreadLocal.withInitial(StringBuilder::new);
    static final InheritableThreadLocal<String> INHERITED = new InheritableThreadLocal<>() {
        protected String childValue(String parent) { return parent + "'s child"; }
    };

    static class Worker extends Thread {
        String name = "a field of the same name";

        public void run() { System.out.println(currentThread() + " " + getName() + " " + OWN.get().append("w") + " " + INHERITED.get()); }
    }

    public static void main(String[] args) throws Exception {
        Thread main = Thread.currentThread();
        OWN.get().append("main");
        INHERITED.set("main");
        Worker worker = new Worker();
        worker.run();
        worker.setPriority(7);
        worker.start();
        worker.join();
        OWN.remove();
        System.out.println(worker + " " + worker.isAlive() + " " + main.getId() + OWN.get().length() + new Thread().getName() + INHERITED.get());
        try {
            worker.start();
        } catch (IllegalThreadStateException e) {
            System.out.println(e);
        }
        Thread daemon = new Thread(new ThreadGroup("helpers"), () -> {
            System.out.println(new Thread("child").isDaemon() + " " + Thread.currentThread() + Thread.activeCount());
            try {
                Thread.sleep(Long.MAX_VALUE);
            } catch (InterruptedException e) {
                System.out.println("never");
            }
        }, "daemon");
        daemon.setDaemon(true);
        daemon.start();
        while (daemon.getState() != Thread.State.TIMED_WAITING) Thread.sleep(1);
        new Thread(() -> {
            try {
                main.join();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            System.out.println("outlives " + main.getState());
        }).start();
    }
}
