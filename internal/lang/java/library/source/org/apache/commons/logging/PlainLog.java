package org.apache.commons.logging;

import playground.internal.Logs;

final class PlainLog implements Log {
    private final String name;

    PlainLog(String name) { this.name = name; }

    public boolean isTraceEnabled() { return false; }
    public void trace(Object message) {}
    public void trace(Object message, Throwable thrown) {}
    public boolean isDebugEnabled() { return false; }
    public void debug(Object message) {}
    public void debug(Object message, Throwable thrown) {}
    public boolean isInfoEnabled() { return true; }
    public void info(Object message) { Logs.write("INFO", name, message, null); }
    public void info(Object message, Throwable thrown) { Logs.write("INFO", name, message, thrown); }
    public boolean isWarnEnabled() { return true; }
    public void warn(Object message) { Logs.write("WARN", name, message, null); }
    public void warn(Object message, Throwable thrown) { Logs.write("WARN", name, message, thrown); }
    public boolean isErrorEnabled() { return true; }
    public void error(Object message) { Logs.write("ERROR", name, message, null); }
    public void error(Object message, Throwable thrown) { Logs.write("ERROR", name, message, thrown); }
    public boolean isFatalEnabled() { return true; }
    public void fatal(Object message) { Logs.write("FATAL", name, message, null); }
    public void fatal(Object message, Throwable thrown) { Logs.write("FATAL", name, message, thrown); }
}
