package org.apache.logging.log4j;

public class LogManager {
    public static final String ROOT_LOGGER_NAME = "";

    protected LogManager() {}

    public static Logger getLogger() { return new PlainLogger(new Throwable().getStackTrace()[1].getClassName()); }
    public static Logger getLogger(String name) { return new PlainLogger(name); }
    public static Logger getLogger(Class<?> type) { return new PlainLogger(type.getName().replace('$', '.')); }
    public static Logger getLogger(Object owner) { return getLogger(owner.getClass()); }
    public static Logger getRootLogger() { return new PlainLogger(ROOT_LOGGER_NAME); }
}
