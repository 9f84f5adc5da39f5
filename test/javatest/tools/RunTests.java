import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.runner.JUnitCore;

/** Runs a class with the real JUnit 4 or 5, and prints nothing of its own: RunTests ANNOTATION CLASS. */
public class RunTests {
    public static void main(String[] args) throws ClassNotFoundException {
        Class<?> tests = Class.forName(args[1], false, RunTests.class.getClassLoader());
        boolean passed = args[0].equals("org.junit.Test") ? new JUnitCore().run(tests).wasSuccessful() : jupiter(tests);
        System.exit(passed ? 0 : 1);
    }

    static boolean jupiter(Class<?> tests) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create().execute(LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectClass(tests)).build(), listener);
        return listener.getSummary().getTotalFailureCount() == 0;
    }
}
