package org.apache.log4j;

public class PropertyConfigurator {
    /** There is no file to read, and loggers write without one. */
    public static void configure(String file) {}
}
