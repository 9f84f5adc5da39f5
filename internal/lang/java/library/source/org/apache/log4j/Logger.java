package org.apache.log4j;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playground.internal.Logs;
import playground.internal.Machine;

/** Until it has an appender, where log4j would be silent, it writes INFO and above as the other loggers do. */
public class Logger {
    private static final Map<String, Logger> NAMED = new HashMap<>();
    private static final Logger ROOT = new Logger("root");

    private final String name;
    private final List<ConsoleAppender> appenders = new ArrayList<>();
    private Level level;
    private boolean additive = true;

    protected Logger(String name) { this.name = name; }

    public static Logger getRootLogger() { return ROOT; }
    public static Logger getLogger(Class type) { return getLogger(type.getName()); }

    public static Logger getLogger(String name) {
        if (!NAMED.containsKey(name)) NAMED.put(name, new Logger(name));
        return NAMED.get(name);
    }

    private Logger parent() {
        int dot = name.lastIndexOf('.');
        return this == ROOT ? null : dot < 0 ? ROOT : getLogger(name.substring(0, dot));
    }

    private List<ConsoleAppender> audience() {
        List<ConsoleAppender> all = new ArrayList<>();
        for (Logger logger = this; logger != null; logger = logger.additive ? logger.parent() : null) all.addAll(logger.appenders);
        return all;
    }

    public Level getEffectiveLevel() {
        for (Logger logger = this; logger != null; logger = logger.parent()) if (logger.level != null) return logger.level;
        return audience().isEmpty() ? Level.INFO : Level.DEBUG;
    }

    public void addAppender(Appender appender) {
        if (!(appender instanceof ConsoleAppender console)) throw Machine.unsupported("an Appender other than ConsoleAppender");
        if (!appenders.contains(console)) appenders.add(console);
    }

    public void log(Priority priority, Object message, Throwable thrown) {
        if (!isEnabledFor(priority)) return;
        List<ConsoleAppender> audience = audience();
        if (audience.isEmpty()) Logs.write(priority.toString(), name, message, thrown);
        for (ConsoleAppender appender : audience) appender.append(priority, name, message, thrown);
    }

    public void log(Priority priority, Object message) { log(priority, message, null); }
    public void removeAllAppenders() { appenders.clear(); }
    public void setAdditivity(boolean additive) { this.additive = additive; }
    public final String getName() { return name; }
    public final Level getLevel() { return level; }
    public void setLevel(Level level) { this.level = level; }
    public boolean isEnabledFor(Priority priority) { return priority.value >= getEffectiveLevel().value; }
    public boolean isTraceEnabled() { return isEnabledFor(Level.TRACE); }
    public void trace(Object message) { log(Level.TRACE, message, null); }
    public void trace(Object message, Throwable thrown) { log(Level.TRACE, message, thrown); }
    public boolean isDebugEnabled() { return isEnabledFor(Level.DEBUG); }
    public void debug(Object message) { log(Level.DEBUG, message, null); }
    public void debug(Object message, Throwable thrown) { log(Level.DEBUG, message, thrown); }
    public boolean isInfoEnabled() { return isEnabledFor(Level.INFO); }
    public void info(Object message) { log(Level.INFO, message, null); }
    public void info(Object message, Throwable thrown) { log(Level.INFO, message, thrown); }
    public void warn(Object message) { log(Level.WARN, message, null); }
    public void warn(Object message, Throwable thrown) { log(Level.WARN, message, thrown); }
    public void error(Object message) { log(Level.ERROR, message, null); }
    public void error(Object message, Throwable thrown) { log(Level.ERROR, message, thrown); }
    public void fatal(Object message) { log(Level.FATAL, message, null); }
    public void fatal(Object message, Throwable thrown) { log(Level.FATAL, message, thrown); }
}
