package org.apache.curator.framework.imps;

import java.util.Objects;
import org.apache.curator.framework.api.CuratorWatcher;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher;

/** Gives a watcher the paths of its namespace. Two for one watcher and path are equal, so it is set only once. */
final class NamespaceWatcher implements Watcher {
    private final CuratorFrameworkImpl view;
    private final Watcher watcher;
    private final CuratorWatcher curatorWatcher;
    final String path;

    NamespaceWatcher(CuratorFrameworkImpl view, Watcher watcher, CuratorWatcher curatorWatcher, String path) {
        this.view = view;
        this.watcher = watcher;
        this.curatorWatcher = curatorWatcher;
        this.path = path;
    }

    public void process(WatchedEvent event) {
        if (event.getType() != EventType.None) view.noteWatcher(this, false);
        if (watcher != null) {
            watcher.process(view.outward(event));
            return;
        }
        try {
            curatorWatcher.process(view.outward(event));
        } catch (Exception e) {
            view.core.logError("Watcher exception", e);
        }
    }

    @Override
    public boolean equals(Object o) {
        return o instanceof NamespaceWatcher other && path.equals(other.path) && Objects.equals(watcher, other.watcher)
            && Objects.equals(curatorWatcher, other.curatorWatcher);
    }

    @Override public int hashCode() { return path.hashCode(); }
}
