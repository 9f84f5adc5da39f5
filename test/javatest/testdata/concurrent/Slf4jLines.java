import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

public class Slf4jLines {
    public static void main(String[] args) throws Exception {
        Logger log = LoggerFactory.getLogger(Slf4jLines.class);
        System.setErr(System.out);
        Exception failure = new Exception("boom");
        failure.setStackTrace(new StackTraceElement[0]);
        log.debug("hidden {}", 1);
        log.info("plain {}");
        log.info("{} and {}", "一", null);
        log.warn("{}{} {}", 1, 2L, 'c', "one too many");
        log.warn("{} {} {}", "one", "too few");
        log.info("escaped \\{} {}, a path c:\\\\{}", 1, 2);
        log.info("arrays {} {}", new byte[] {1, 2}, new String[][] {{"a"}, {}});
        log.info("spread {} {}", new Object[] {1, 2});
        log.error("failed", failure);
        log.error("failed {}", failure);
        log.error("failed {} {}", "here", failure);
        Thread other = new Thread(() -> LoggerFactory.getLogger("named").info("{}", "{}"), "other");
        other.start();
        other.join();
        System.out.println(log.getName() + " " + log.isInfoEnabled() + " " + log.isDebugEnabled());
    }
}
