package org.I0Itec.zkclient;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Listeners by path, in the order in which they came. It keeps no trace of those that have left, neither a hash nor a
 * count of changes, so that a search sees equal states as equal.
 */
final class Subscriptions<L> {
    private record Entry(String path, Object listener) {}

    private Entry[] entries = {};

    int count() { return entries.length; }
    void clear() { entries = new Entry[0]; }

    List<String> paths() {
        List<String> paths = new ArrayList<String>();
        for (Entry entry : entries) if (!paths.contains(entry.path)) paths.add(entry.path);
        return paths;
    }

    List<L> of(String path) {
        List<L> listeners = new ArrayList<L>();
        for (Entry entry : entries) if (entry.path.equals(path)) listeners.add((L) entry.listener);
        return listeners;
    }

    void add(String path, L listener) {
        if (of(path).contains(listener)) return;
        entries = Arrays.copyOf(entries, entries.length + 1);
        entries[entries.length - 1] = new Entry(path, listener);
    }

    void remove(String path, L listener) {
        List<Entry> rest = new ArrayList<Entry>(Arrays.asList(entries));
        if (rest.remove(new Entry(path, listener))) entries = rest.toArray(new Entry[0]);
    }
}
