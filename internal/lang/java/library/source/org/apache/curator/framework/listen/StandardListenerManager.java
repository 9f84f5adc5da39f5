package org.apache.curator.framework.listen;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

public class StandardListenerManager<T> implements Listenable<T> {
    private final List<T> listeners = new ArrayList<>();
    private final List<Executor> executors = new ArrayList<>();

    private StandardListenerManager() {}

    public static <T> StandardListenerManager<T> standard() { return new StandardListenerManager<>(); }

    public void addListener(T listener) { addListener(listener, Runnable::run); }

    public void addListener(T listener, Executor executor) {
        removeListener(Objects.requireNonNull(listener));
        listeners.add(listener);
        executors.add(executor);
    }

    public void removeListener(T listener) {
        int i = listeners.indexOf(listener);
        if (i < 0) return;
        listeners.remove(i);
        executors.remove(i);
    }

    public void clear() {
        listeners.clear();
        executors.clear();
    }

    public int size() { return listeners.size(); }

    public void forEach(Consumer<T> function) {
        for (T listener : new ArrayList<>(listeners)) {
            int i = listeners.indexOf(listener);
            if (i < 0) continue;
            executors.get(i).execute(() -> {
                try {
                    function.accept(listener);
                } catch (Throwable e) {
                    LoggerFactory.getLogger(StandardListenerManager.class).error("Listener (" + listener + ") threw an exception", e);
                }
            });
        }
    }
}
