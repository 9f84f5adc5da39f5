package org.apache.log4j;

import java.util.HashMap;
import java.util.Map;
import playground.internal.Logs;

public class Logger {
    private static final Map<String, Logger> NAMED = new HashMap<>();
    private static final Logger ROOT = new Logger("root");

    private final String name;
    private Level level;

    protected Logger(String name) { this.name = name; }

    public static Logger getRootLogger() { return ROOT; }
    public static Logger getLogger(Class type) { return getLogger(type.getName()); }

    public static Logger getLogger(String name) {
        if (!NAMED.containsKey(name)) NAMED.put(name, new Logger(name));
        return NAMED.get(name);
    }

    public Level getEffectiveLevel() {
        if (level != null) return level;
        int dot = name.lastIndexOf('.');
        return this == ROOT ? Level.INFO : (dot < 0 ? ROOT : getLogger(name.substring(0, dot))).getEffectiveLevel();
    }

    public void log(Priority priority, Object message, Throwable thrown) {
        if (isEnabledFor(priority)) Logs.write(priority.toString(), name, message, thrown);
    }

    public void log(Priority priority, Object message) { log(priority, message, null); }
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
