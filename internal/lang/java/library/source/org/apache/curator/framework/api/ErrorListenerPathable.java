package org.apache.curator.framework.api;

public interface ErrorListenerPathable<T> extends Pathable<T> {
    Pathable<T> withUnhandledErrorListener(UnhandledErrorListener listener);
}
