import org.apache.log4j.*;

public class Log4jAppenders {
    public static void main(String[] args) throws Exception {
        Logger root = Logger.getRootLogger(), log = Logger.getLogger("app.locks.Fair");
        BasicConfigurator.configure(new ConsoleAppender(new PatternLayout("[%t] %-5p|%7p|%.4c|%c{2}|%c{9} %x- %m 100%%%n")));
        log.debug("on by default");
        log.trace("off");
        root.setLevel(Level.INFO);
        log.debug("off now");
        ConsoleAppender detailed = new ConsoleAppender(new PatternLayout("%C{1}.%M(%F:%L) %l %d{'date'} %m%n"));
        detailed.setThreshold(Level.WARN);
        log.addAppender(detailed);
        log.info("once");
        log.warn("twice");
        log.removeAllAppenders();
        log.setAdditivity(false);
        log.addAppender(new ConsoleAppender(new SimpleLayout(), ConsoleAppender.SYSTEM_OUT));
        Exception failure = new Exception("boom");
        failure.setStackTrace(new StackTraceElement[0]);
        log.error(42, failure);
    }
}
