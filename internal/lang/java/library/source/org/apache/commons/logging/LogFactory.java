package org.apache.commons.logging;

public abstract class LogFactory {
    protected LogFactory() {}

    public static Log getLog(String name) { return new PlainLog(name); }
    public static Log getLog(Class type) { return new PlainLog(type.getName()); }
}
