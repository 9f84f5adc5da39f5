package org.apache.curator.framework.imps;

import org.apache.curator.framework.api.CuratorEventType;
import org.apache.curator.framework.api.ErrorListenerPathable;
import org.apache.curator.framework.api.SyncBuilder;
import org.apache.zookeeper.ZooKeeper;

/** Curator's sync never blocks, whether or not it is asked for the background. */
final class SyncBuilderImpl extends Operation<SyncBuilderImpl, Void> implements SyncBuilder, ErrorListenerPathable<Void> {
    SyncBuilderImpl(CuratorFrameworkImpl view) {
        super(view);
        inBackground = true;
    }

    void start(String given) { copyFor(given).begin(); }

    Void call(ZooKeeper zooKeeper) throws Exception {
        zooKeeper.sync(path);
        return null;
    }

    void send(ZooKeeper zooKeeper) {
        zooKeeper.sync(path, (rc, p, c) -> {
            CuratorEventImpl event = event(CuratorEventType.SYNC, rc, null);
            event.name = path;
            finish(event);
        }, null);
    }
}
