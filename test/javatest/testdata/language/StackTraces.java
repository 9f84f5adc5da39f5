public class StackTraces {
    static class Failure extends Exception {
        Failure(String message, Throwable cause) { super(message, cause); }
    }

    static class Quiet extends RuntimeException {
        Quiet() { super("quiet", null, false, false); }
    }

    static class Builder {
        int size = divide(0);

        Builder() {}
        Builder(int n) { this(); }
    }

    static int divide(int n) { return 1 / n; }
    StackTraces self() { return this; }
    StackTraces fail(int a, int b) { throw new UnsupportedOperationException(); }

    static void wrap() throws Failure {
        try {
            new Builder(1);
        } catch (ArithmeticException e) {
            Failure failure = new Failure("wrapped", e);
            failure.addSuppressed(new Error("aside", new Quiet()));
            throw failure;
        }
    }

    static void attempt(Runnable r) {
        try {
            r.run();
        } catch (RuntimeException e) {
            e.printStackTrace(System.out);
        }
    }

    static void reference() { throw new IllegalStateException("by reference"); }

    public static void main(String[] args) {
        try {
            wrap();
        } catch (Failure e) {
            e.printStackTrace(System.out);
        }
        attempt(StackTraces::reference);
        attempt(() -> new StackTraces()
                .self()
                .fail(divide(1),
                        divide(1)));
        attempt(new Runnable() {
            public void run() {
                throw new IllegalArgumentException("first " +
                        divide(1) +
                        " last");
            }
        });
        attempt(() -> {
            int zero = 0;
            int sum = 1
                    + divide(1)
                    / zero;
        });
        attempt(() -> attempt(() -> divide(0)));
        Exception a = new Exception("a"), b = new Exception("b", a);
        a.initCause(b);
        a.printStackTrace(System.out);
        StackTraceElement top = new Throwable().getStackTrace()[0];
        System.out.println(top.getClassName() + " " + top.getMethodName() + " " + top.getFileName() + " " + top.getLineNumber());
        System.out.println(Thread.currentThread().getStackTrace()[1]);
    }
}
