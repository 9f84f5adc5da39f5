package java.util.logging;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import playground.internal.Logs;

public class Logger {
    public static final String GLOBAL_LOGGER_NAME = "global";
    private static final Map<String, Logger> NAMED = new HashMap<>();

    private final String name;
    private Level level;

    private Logger(String name) { this.name = name; }

    public static final Logger getGlobal() { return getLogger(GLOBAL_LOGGER_NAME); }
    public static Logger getAnonymousLogger() { return new Logger(null); }

    public static Logger getLogger(String name) {
        if (!NAMED.containsKey(Objects.requireNonNull(name))) NAMED.put(name, new Logger(name));
        return NAMED.get(name);
    }

    public boolean isLoggable(Level asked) {
        if (level != null) return level != Level.OFF && asked.intValue() >= level.intValue();
        if ("".equals(name)) return asked.intValue() >= Level.INFO.intValue();
        return getLogger(name == null ? "" : name.substring(0, Math.max(0, name.lastIndexOf('.')))).isLoggable(asked);
    }

    public void log(Level level, String message, Throwable thrown) {
        // Whatever a logger lets through, the console's handler stops at INFO.
        if (isLoggable(level) && level.intValue() >= Level.INFO.intValue()) Logs.write(level.getName(), name, message, thrown);
    }

    public void log(Level level, String pattern, Object[] args) {
        if (!isLoggable(level)) return;
        for (int i = 0; args != null && pattern != null && i < args.length; i++) pattern = pattern.replace("{" + i + "}", String.valueOf(args[i]));
        log(level, pattern);
    }

    public void log(Level level, Throwable thrown, Supplier<String> message) {
        if (isLoggable(level)) log(level, message.get(), thrown);
    }

    public void log(Level level, String message) { log(level, message, (Throwable) null); }
    public void log(Level level, String pattern, Object arg) { log(level, pattern, new Object[] {arg}); }
    public void log(Level level, Supplier<String> message) { log(level, (Throwable) null, message); }
    public String getName() { return name; }
    public Level getLevel() { return level; }
    public void setLevel(Level level) { this.level = level; }
    public void severe(String message) { log(Level.SEVERE, message); }
    public void severe(Supplier<String> message) { log(Level.SEVERE, message); }
    public void warning(String message) { log(Level.WARNING, message); }
    public void warning(Supplier<String> message) { log(Level.WARNING, message); }
    public void info(String message) { log(Level.INFO, message); }
    public void info(Supplier<String> message) { log(Level.INFO, message); }
    public void config(String message) { log(Level.CONFIG, message); }
    public void config(Supplier<String> message) { log(Level.CONFIG, message); }
    public void fine(String message) { log(Level.FINE, message); }
    public void fine(Supplier<String> message) { log(Level.FINE, message); }
    public void finer(String message) { log(Level.FINER, message); }
    public void finer(Supplier<String> message) { log(Level.FINER, message); }
    public void finest(String message) { log(Level.FINEST, message); }
    public void finest(Supplier<String> message) { log(Level.FINEST, message); }
}
