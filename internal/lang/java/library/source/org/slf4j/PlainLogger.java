package org.slf4j;

import playground.internal.Logs;

final class PlainLogger implements Logger {
    private final String name;

    PlainLogger(String name) { this.name = name; }

    public String getName() { return name; }
    public boolean isTraceEnabled() { return false; }
    public void trace(String message) {}
    public void trace(String message, Throwable thrown) {}
    public void trace(String pattern, Object arg) {}
    public void trace(String pattern, Object first, Object second) {}
    public void trace(String pattern, Object... args) {}
    public boolean isDebugEnabled() { return false; }
    public void debug(String message) {}
    public void debug(String message, Throwable thrown) {}
    public void debug(String pattern, Object arg) {}
    public void debug(String pattern, Object first, Object second) {}
    public void debug(String pattern, Object... args) {}
    public boolean isInfoEnabled() { return true; }
    public void info(String message) { Logs.write("INFO", name, message, null); }
    public void info(String message, Throwable thrown) { Logs.write("INFO", name, message, thrown); }
    public void info(String pattern, Object arg) { Logs.format("INFO", name, pattern, arg); }
    public void info(String pattern, Object first, Object second) { Logs.format("INFO", name, pattern, first, second); }
    public void info(String pattern, Object... args) { Logs.format("INFO", name, pattern, args); }
    public boolean isWarnEnabled() { return true; }
    public void warn(String message) { Logs.write("WARN", name, message, null); }
    public void warn(String message, Throwable thrown) { Logs.write("WARN", name, message, thrown); }
    public void warn(String pattern, Object arg) { Logs.format("WARN", name, pattern, arg); }
    public void warn(String pattern, Object first, Object second) { Logs.format("WARN", name, pattern, first, second); }
    public void warn(String pattern, Object... args) { Logs.format("WARN", name, pattern, args); }
    public boolean isErrorEnabled() { return true; }
    public void error(String message) { Logs.write("ERROR", name, message, null); }
    public void error(String message, Throwable thrown) { Logs.write("ERROR", name, message, thrown); }
    public void error(String pattern, Object arg) { Logs.format("ERROR", name, pattern, arg); }
    public void error(String pattern, Object first, Object second) { Logs.format("ERROR", name, pattern, first, second); }
    public void error(String pattern, Object... args) { Logs.format("ERROR", name, pattern, args); }
}
