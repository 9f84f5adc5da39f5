package org.apache.curator.utils;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

public class ThreadUtils {
    public static boolean checkInterrupted(Throwable e) {
        if (e instanceof InterruptedException) Thread.currentThread().interrupt();
        return e instanceof InterruptedException;
    }

    public static ThreadFactory newThreadFactory(String processName) { return newGenericThreadFactory("Curator-" + processName); }

    public static ThreadFactory newGenericThreadFactory(String processName) {
        int[] made = {0};
        return task -> {
            Thread thread = Executors.defaultThreadFactory().newThread(task);
            thread.setName(processName + "-" + made[0]++);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static ExecutorService newSingleThreadExecutor(String processName) { return Executors.newSingleThreadExecutor(newThreadFactory(processName)); }
    public static ExecutorService newFixedThreadPool(int qty, String processName) { return Executors.newFixedThreadPool(qty, newThreadFactory(processName)); }
}
