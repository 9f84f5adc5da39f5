public class Throwables {
    static class Coded extends Exception {
        final int code;
        String detailMessage = "own field";

        Coded(int code) { this.code = code; }
        public String getMessage() { return "code " + code; }
        public synchronized Throwable fillInStackTrace() { return this; }
    }

    static <T extends Throwable> void sneak(Throwable t) throws T { throw (T) t; }

    static void precise() throws Coded {
        try {
            throw new Coded(4);
        } catch (Exception e) {
            throw e;
        }
    }

    public static void main(String[] args) {
        try {
            precise();
        } catch (Coded e) {
            System.out.println(e + " " + e.getLocalizedMessage() + " " + e.getStackTrace().length + " " + e.getCause());
            System.out.println(new RuntimeException(e).getMessage());
        }
        try {
            sneak(new Coded(5));
        } catch (RuntimeException e) {
            System.out.println("wrong");
        } catch (Throwable t) {
            System.out.println(t);
        }
        Exception e = new Exception("m", null);
        for (Runnable r : new Runnable[] {() -> e.initCause(new Error()), () -> e.addSuppressed(e), () -> e.addSuppressed(null)}) {
            try {
                r.run();
            } catch (RuntimeException problem) {
                System.out.println(problem);
            }
        }
        System.out.println(new AssertionError(1.5).getMessage() + new AssertionError(e).getCause() + new Error((String) null) + new Error(""));
        throw new IllegalStateException("the exit status is 1");
    }
}
