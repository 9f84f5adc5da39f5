package org.apache.zookeeper;

/** Numbers a process's watchers and open callbacks for the Go side, which clears those that nothing will call any more. */
final class Listeners {
    /** Number 0 stands for none. */
    static Object[] table = new Object[8];
    /** The number of each handle's default watcher. */
    static int[] defaults = new int[0];

    private Listeners() {}

    private static final class Entry {
        Watcher watcher;
        int handle;
        String path;
    }

    /** ZooKeeper keeps a set of watchers for each path, so two that are equal count as one only there. */
    static int number(Watcher watcher, int handle, String path) {
        if (watcher == null) return 0;
        for (int i = 1; i < table.length; i++) {
            if (table[i] instanceof Entry known && (known.watcher == watcher
                    || known.handle == handle && path != null && path.equals(known.path) && watcher.equals(known.watcher))) {
                return i;
            }
        }
        Entry entry = new Entry();
        entry.watcher = watcher;
        entry.handle = handle;
        entry.path = path;
        return add(entry);
    }

    static int add(Object listener) {
        int free = 1;
        while (free < table.length && table[free] != null) free++;
        if (free == table.length) {
            Object[] larger = new Object[2 * free];
            System.arraycopy(table, 0, larger, 0, free);
            table = larger;
        }
        table[free] = listener;
        return free;
    }

    static int setDefault(int handle, Watcher watcher) {
        if (handle == defaults.length) {
            int[] longer = new int[handle + 1];
            System.arraycopy(defaults, 0, longer, 0, handle);
            defaults = longer;
        }
        return defaults[handle] = number(watcher, handle, null);
    }

    static Watcher watcher(int number) { return table[number] instanceof Entry entry ? entry.watcher : null; }
}
