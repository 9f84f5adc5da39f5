package org.apache.log4j;

import java.io.InputStream;
import java.util.Properties;

/** The settings are passed over: they mostly name files, and loggers write without them. */
public class PropertyConfigurator {
    public static void configure(String file) {}
    public static void configure(Properties settings) {}
    public static void configure(InputStream settings) {}
}
