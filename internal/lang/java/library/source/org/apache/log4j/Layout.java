package org.apache.log4j;

public abstract class Layout {
    public static final String LINE_SEP = System.lineSeparator();

    Layout() {}

    abstract String format(Priority level, String logger, Object message);
}
