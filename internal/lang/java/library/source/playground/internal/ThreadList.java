package playground.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Threads in order of arrival. It has no spare room and no counters, so equal lists are equal states of a search. */
public class ThreadList {
    private static final Thread[] NONE = {};

    Thread[] threads = NONE;

    public final int size() { return threads.length; }

    public final Thread first() { return threads.length == 0 ? null : threads[0]; }

    public final boolean contains(Thread thread) { return indexOf(thread) >= 0; }

    public final List<Thread> toList() { return new ArrayList<>(Arrays.asList(threads)); }

    public final int count(Thread thread) {
        int count = 0;
        for (Thread other : threads) if (other == thread) count++;
        return count;
    }

    public final void add(Thread thread) {
        Thread[] longer = new Thread[threads.length + 1];
        System.arraycopy(threads, 0, longer, 0, threads.length);
        longer[threads.length] = thread;
        threads = longer;
    }

    /** Returns the place that the thread had, or -1. */
    public final int remove(Thread thread) {
        int at = indexOf(thread);
        if (at < 0) return at;
        Thread[] shorter = threads.length == 1 ? NONE : new Thread[threads.length - 1];
        System.arraycopy(threads, 0, shorter, 0, at);
        System.arraycopy(threads, at + 1, shorter, at, shorter.length - at);
        threads = shorter;
        return at;
    }

    final int indexOf(Thread thread) {
        for (int i = 0; i < threads.length; i++) if (threads[i] == thread) return i;
        return -1;
    }
}
