package org.apache.curator.framework.recipes.watch;

import java.io.Closeable;
import java.util.Objects;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.api.BackgroundCallback;
import org.apache.curator.framework.listen.Listenable;
import org.apache.curator.framework.listen.StandardListenerManager;
import org.apache.curator.framework.state.ConnectionStateListener;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.Watcher;
import org.slf4j.LoggerFactory;

/** A persistent watch that is set again at each connection. */
public class PersistentWatcher implements Closeable {
    private final StandardListenerManager<Watcher> listeners = StandardListenerManager.standard();
    private final StandardListenerManager<Runnable> resetListeners = StandardListenerManager.standard();
    private final Watcher watcher = event -> listeners.forEach(listener -> listener.process(event));
    private final ConnectionStateListener onState = (c, state) -> {
        if (state.isConnected()) watch();
    };
    private final CuratorFramework client;
    private final String path;
    private final AddWatchMode mode;
    private boolean started, running;

    public PersistentWatcher(CuratorFramework client, String path, boolean recursive) {
        this.client = Objects.requireNonNull(client, "client cannot be null");
        this.path = Objects.requireNonNull(path, "basePath cannot be null");
        mode = recursive ? AddWatchMode.PERSISTENT_RECURSIVE : AddWatchMode.PERSISTENT;
    }

    public Listenable<Watcher> getListenable() { return listeners; }
    public Listenable<Runnable> getResetListenable() { return resetListeners; }

    public void start() {
        if (started) throw new IllegalStateException("Already started");
        started = running = true;
        client.getConnectionStateListenable().addListener(onState);
        watch();
    }

    public void close() {
        if (!running) return;
        running = false;
        listeners.clear();
        client.getConnectionStateListenable().removeListener(onState);
        try {
            client.watchers().remove(watcher).guaranteed().inBackground().forPath(path);
        } catch (Exception clientClosedFirst) {
            // The watch went with the session.
        }
    }

    private void watch() {
        if (!running) return;
        BackgroundCallback onReply = (c, reply) -> {
            if (reply.getResultCode() == 0) resetListeners.forEach(listener -> listener.run());
            else watch();
        };
        try {
            client.watchers().add().withMode(mode).inBackground(onReply).usingWatcher(watcher).forPath(path);
        } catch (Exception e) {
            LoggerFactory.getLogger(getClass()).error("Could not reset persistent watch at path: " + path, e);
        }
    }
}
