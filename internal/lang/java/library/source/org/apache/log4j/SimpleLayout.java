package org.apache.log4j;

public class SimpleLayout extends Layout {
    final String format(Priority level, String logger, Object message) { return level + " - " + message + "\n"; }
}
