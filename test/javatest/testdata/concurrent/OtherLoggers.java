import java.util.logging.Level;
import org.apache.commons.logging.LogFactory;
import org.apache.log4j.Logger;

public class OtherLoggers {
    public static void main(String[] args) throws Exception {
        Logger child = Logger.getLogger("app.locks.Fair");
        Logger.getLogger("app").setLevel(org.apache.log4j.Level.WARN);
        child.warn("to stderr", new Exception());
        System.out.println(child.getEffectiveLevel() + " " + child.getLevel() + " " + child.isInfoEnabled() + " " + (child == Logger.getLogger("app.locks.Fair")));

        java.util.logging.Logger jdk = java.util.logging.Logger.getLogger("app.locks");
        jdk.log(Level.WARNING, "to stderr {0}", 1);
        jdk.fine(() -> {
            System.out.println("never asked for");
            return "";
        });
        System.out.println(jdk.getName() + " " + jdk.isLoggable(Level.INFO) + " " + jdk.isLoggable(Level.FINE) + " " + Level.SEVERE.intValue());

        org.apache.logging.log4j.Logger second = org.apache.logging.log4j.LogManager.getLogger();
        second.error("to stderr {} {}", 1, 2);
        System.out.println(second.getName() + " " + second.isErrorEnabled() + " " + second.isDebugEnabled());
        LogFactory.getLog(OtherLoggers.class).error("to stderr");
        System.out.println(LogFactory.getLog("other").isErrorEnabled());
    }
}
