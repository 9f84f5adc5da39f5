package org.I0Itec.zkclient;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.I0Itec.zkclient.exception.ZkInterruptedException;
import org.slf4j.LoggerFactory;
import playground.internal.Machine;

/** Calls the listeners, so that they may block and use the client. */
final class ZkEventThread extends Thread {
    interface Task {
        void run() throws Exception;
    }

    private final BlockingQueue<Task> tasks = new LinkedBlockingQueue<Task>();

    ZkEventThread(String servers) {
        setName("ZkClient-EventThread-" + getId() + "-" + servers);
        setDaemon(true);
    }

    /** Each task holds a listener, so every backlog is a state of its own. */
    void noteEvent() { if (tasks.size() >= 2) Machine.outrun(this); }

    void send(Task task) { if (!isInterrupted()) tasks.add(task); }

    @Override
    public void run() {
        while (!isInterrupted()) {
            try {
                tasks.take().run();
            } catch (InterruptedException | ZkInterruptedException stopped) {
                return;
            } catch (Throwable thrown) {
                LoggerFactory.getLogger(ZkEventThread.class).error("Error handling event", thrown);
            }
        }
    }
}
