package org.apache.curator.framework.api;

import java.util.concurrent.Executor;

public interface Backgroundable<T> {
    T inBackground();
    T inBackground(Object context);
    T inBackground(BackgroundCallback callback);
    T inBackground(BackgroundCallback callback, Object context);
    T inBackground(BackgroundCallback callback, Executor executor);
    T inBackground(BackgroundCallback callback, Object context, Executor executor);
}
