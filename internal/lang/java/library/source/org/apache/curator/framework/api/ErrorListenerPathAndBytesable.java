package org.apache.curator.framework.api;

public interface ErrorListenerPathAndBytesable<T> extends PathAndBytesable<T> {
    PathAndBytesable<T> withUnhandledErrorListener(UnhandledErrorListener listener);
}
