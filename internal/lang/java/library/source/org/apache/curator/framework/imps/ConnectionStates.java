package org.apache.curator.framework.imps;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.listen.StandardListenerManager;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.framework.state.ConnectionStateListener;

/** Tells listeners of the connection's state, on a thread of its own, and gives a session up that stays SUSPENDED for its timeout. */
final class ConnectionStates {
    final StandardListenerManager<ConnectionStateListener> listeners = StandardListenerManager.standard();

    private final Core core;
    private final int askedTimeoutMs, expirationPercent;
    private final BlockingQueue<ConnectionState> news = new LinkedBlockingQueue<>();
    private ConnectionState current;
    private boolean everConnected;
    private int configReads;
    private Thread thread;

    ConnectionStates(Core core, int askedTimeoutMs, int expirationPercent) {
        this.core = core;
        this.askedTimeoutMs = askedTimeoutMs;
        this.expirationPercent = expirationPercent;
    }

    void close() {
        listeners.clear();
        if (thread != null) thread.interrupt();
    }

    void suspend() {
        if (current != ConnectionState.LOST) change(ConnectionState.SUSPENDED);
    }

    void change(ConnectionState state) {
        if (state == current || !core.isStarted()) return;
        current = state;
        boolean first = state == ConnectionState.RECONNECTED && !everConnected;
        everConnected |= first;
        if (thread == null && (listeners.size() > 0 || state == ConnectionState.SUSPENDED)) {
            // A thread with nothing to do would only add steps to a run, and states to a search.
            thread = core.threads("ConnectionStateManager").newThread(this::serve);
            thread.start();
        }
        if (thread != null) news.add(first ? ConnectionState.CONNECTED : state);
        if (isConnected()) {
            synchronized (this) {
                notifyAll();
            }
        }
        // Curator asks for the configuration as it starts, and again at each connection.
        if (state == ConnectionState.RECONNECTED) configReads += first ? 2 : 1;
    }

    /** The reads come after all else that an event leads to, so that a search can take them with it. */
    int takeConfigReads() {
        int due = configReads;
        configReads = 0;
        return due;
    }

    private boolean isConnected() { return current != null && current.isConnected(); }

    synchronized boolean await(int time, TimeUnit unit) throws InterruptedException {
        if (unit == null) {
            while (!isConnected()) wait();
        } else if (!isConnected() && unit.toMillis(time) > 0) {
            wait(unit.toMillis(time));
        }
        return isConnected();
    }

    private void serve() {
        while (core.isStarted()) {
            try {
                ConnectionState state = current == ConnectionState.SUSPENDED ? news.poll(patienceMs(), TimeUnit.MILLISECONDS) : news.take();
                if (state != null) listeners.forEach(listener -> listener.stateChanged(core.root, state));
                else if (current == ConnectionState.SUSPENDED) core.client.getZooKeeper().getTestable().injectSessionExpiration();
                if (current == ConnectionState.LOST && core.client.isConnected()) {
                    change(ConnectionState.RECONNECTED);
                    core.watchConfig(takeConfigReads());
                }
            } catch (Exception closed) {
                continue;
            }
        }
    }

    private long patienceMs() {
        int negotiated = core.client.getLastNegotiatedSessionTimeoutMs();
        return (long) (negotiated > 0 ? negotiated : askedTimeoutMs) * expirationPercent / 100;
    }
}
