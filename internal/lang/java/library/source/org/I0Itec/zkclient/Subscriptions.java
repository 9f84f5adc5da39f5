package org.I0Itec.zkclient;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Listeners by path. Sets are copied on change, so a listener may subscribe or leave while others are being told. */
final class Subscriptions<L> {
    private final Map<String, Set<L>> byPath = new ConcurrentHashMap<String, Set<L>>();

    Set<String> paths() { return byPath.keySet(); }
    Set<L> of(String path) { return byPath.getOrDefault(path, Collections.<L>emptySet()); }
    void clear() { byPath.clear(); }

    void add(String path, L listener) {
        Set<L> listeners = new LinkedHashSet<L>(of(path));
        listeners.add(listener);
        byPath.put(path, listeners);
    }

    void remove(String path, L listener) {
        Set<L> listeners = new LinkedHashSet<L>(of(path));
        listeners.remove(listener);
        if (listeners.isEmpty()) byPath.remove(path);
        else byPath.put(path, listeners);
    }

    int count() {
        int count = 0;
        for (Set<L> listeners : byPath.values()) count += listeners.size();
        return count;
    }
}
