package com.google.common.util.concurrent;

import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

public final class ThreadFactoryBuilder {
    private String format;
    private Boolean daemon;
    private Integer priority;
    private Thread.UncaughtExceptionHandler handler;
    private ThreadFactory backing;

    public ThreadFactoryBuilder setNameFormat(String format) {
        String.format(format, 0); // a bad format fails here, and not in a pool
        this.format = format;
        return this;
    }

    public ThreadFactoryBuilder setDaemon(boolean daemon) {
        this.daemon = daemon;
        return this;
    }

    public ThreadFactoryBuilder setPriority(int priority) {
        if (priority < 1 || priority > 10) throw new IllegalArgumentException("Thread priority (" + priority + ") must be " + (priority < 1 ? ">= 1" : "<= 10"));
        this.priority = priority;
        return this;
    }

    public ThreadFactoryBuilder setUncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler) {
        this.handler = Objects.requireNonNull(handler);
        return this;
    }

    public ThreadFactoryBuilder setThreadFactory(ThreadFactory backing) {
        this.backing = Objects.requireNonNull(backing);
        return this;
    }

    public ThreadFactory build() {
        return new ThreadFactory() {
            private final String names = format;
            private final Boolean asDaemon = daemon;
            private final Integer rank = priority;
            private final Thread.UncaughtExceptionHandler onFailure = handler;
            private final ThreadFactory maker = backing != null ? backing : Executors.defaultThreadFactory();
            private long made;

            public Thread newThread(Runnable task) {
                Thread thread = maker.newThread(task);
                if (names != null) thread.setName(String.format(names, made++));
                if (asDaemon != null) thread.setDaemon(asDaemon);
                if (rank != null) thread.setPriority(rank);
                if (onFailure != null) thread.setUncaughtExceptionHandler(onFailure);
                return thread;
            }
        };
    }
}
