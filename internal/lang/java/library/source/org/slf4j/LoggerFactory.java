package org.slf4j;

public final class LoggerFactory {
    private LoggerFactory() {}

    public static Logger getLogger(String name) { return new PlainLogger(name); }
    public static Logger getLogger(Class<?> type) { return new PlainLogger(type.getName()); }
}
