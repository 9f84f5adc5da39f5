package org.apache.log4j;

public class BasicConfigurator {
    protected BasicConfigurator() {}

    /** Loggers already write, so only log4j's default level is left to set. */
    public static void configure() {
        if (Logger.getRootLogger().getLevel() == null) Logger.getRootLogger().setLevel(Level.DEBUG);
    }
}
