package org.apache.log4j;

public class Priority {
    final int value;
    private final String name;

    protected Priority(int value, String name, int syslog) {
        this.value = value;
        this.name = name;
    }

    public final int toInt() { return value; }
    public final String toString() { return name; }
}
