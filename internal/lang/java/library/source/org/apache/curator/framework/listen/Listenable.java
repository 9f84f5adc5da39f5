package org.apache.curator.framework.listen;

import java.util.concurrent.Executor;

public interface Listenable<T> {
    void addListener(T listener);
    void addListener(T listener, Executor executor);
    void removeListener(T listener);
}
