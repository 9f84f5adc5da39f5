package org.apache.curator.framework.api;

public interface UnhandledErrorListener {
    void unhandledError(String message, Throwable e);
}
