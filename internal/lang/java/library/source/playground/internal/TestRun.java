package playground.internal;

/** What a derived main uses to run tests. */
public final class TestRun {
    public interface Step {
        void run() throws Throwable;
    }

    private boolean failed;

    /** Says whether the step came to its end. A failed assumption stops it without being a failure. */
    public boolean attempt(String name, Step step) {
        try {
            step.run();
            return true;
        } catch (Throwable thrown) {
            String kind = thrown.getClass().getName();
            if (kind.endsWith(".AssumptionViolatedException") || kind.endsWith(".TestAbortedException") || kind.endsWith(".SkipException")) return false;
            failed = true;
            System.err.println("FAILED: " + name);
            thrown.printStackTrace();
            return false;
        }
    }

    public Step expecting(Step step, Class<?>... expected) {
        return () -> {
            try {
                step.run();
            } catch (Throwable thrown) {
                for (Class<?> kind : expected) if (kind.isInstance(thrown)) return;
                throw new Exception("Unexpected exception, expected<" + expected[0].getName() + "> but was<" + thrown.getClass().getName() + ">", thrown);
            }
            throw new AssertionError("Expected exception: " + expected[0].getName());
        };
    }

    public Step within(long millis, Step step) {
        return () -> {
            Throwable[] thrown = {null};
            Thread thread = new Thread(() -> {
                try {
                    step.run();
                } catch (Throwable t) {
                    thrown[0] = t;
                }
            }, "Time-limited test");
            thread.setDaemon(true);
            thread.start();
            thread.join(millis);
            if (thread.isAlive()) {
                thread.interrupt();
                throw new Exception("test timed out after " + millis + " milliseconds");
            }
            if (thrown[0] != null) throw thrown[0];
        };
    }

    public void exit() {
        System.exit(failed ? 1 : 0);
    }
}
