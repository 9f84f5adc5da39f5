public class InitializerRace {
    static volatile boolean begun;

    static class Slow {
        static int value;

        static {
            begun = true;
            try {
                Thread.sleep(50);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            value = 42;
            System.out.println("initialized by " + Thread.currentThread().getName());
        }

        static int plus(int a, int b) { return value + a + b; }
    }

    public static void main(String[] args) throws Exception {
        new Thread(() -> new Slow(), "first").start();
        while (!begun) Thread.sleep(1);
        System.out.println(Slow.plus(1, 2));
    }
}
