package org.slf4j;

public interface Logger {
    String ROOT_LOGGER_NAME = "ROOT";

    String getName();
    boolean isTraceEnabled();
    void trace(String message);
    void trace(String message, Throwable thrown);
    void trace(String pattern, Object arg);
    void trace(String pattern, Object first, Object second);
    void trace(String pattern, Object... args);
    boolean isDebugEnabled();
    void debug(String message);
    void debug(String message, Throwable thrown);
    void debug(String pattern, Object arg);
    void debug(String pattern, Object first, Object second);
    void debug(String pattern, Object... args);
    boolean isInfoEnabled();
    void info(String message);
    void info(String message, Throwable thrown);
    void info(String pattern, Object arg);
    void info(String pattern, Object first, Object second);
    void info(String pattern, Object... args);
    boolean isWarnEnabled();
    void warn(String message);
    void warn(String message, Throwable thrown);
    void warn(String pattern, Object arg);
    void warn(String pattern, Object first, Object second);
    void warn(String pattern, Object... args);
    boolean isErrorEnabled();
    void error(String message);
    void error(String message, Throwable thrown);
    void error(String pattern, Object arg);
    void error(String pattern, Object first, Object second);
    void error(String pattern, Object... args);
}
