public class FailingMainClass {
    static final int[] TABLE = new int[2];

    static {
        System.out.println("initializing");
        Runtime.getRuntime().addShutdownHook(new Thread(new Farewell()));
        TABLE[2] = 1;
    }

    static class Farewell implements Runnable {
        public void run() { System.out.println("hook"); }
    }

    public static void main(String[] args) { System.out.println("never"); }
}
