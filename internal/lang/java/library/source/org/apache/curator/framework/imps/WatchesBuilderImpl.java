package org.apache.curator.framework.imps;

import org.apache.curator.framework.api.*;
import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher.WatcherType;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;

final class WatchesBuilderImpl extends Operation<WatchesBuilderImpl, Void> implements WatchesBuilder, RemoveWatchesType, ErrorListenerPathable<Void> {
    private WatcherType type = WatcherType.Any;
    private NamespaceWatcher known;

    WatchesBuilderImpl(CuratorFrameworkImpl view) { super(view); }

    public AddWatchBuilder add() { return new AddWatchBuilderImpl(view); }
    public WatchesBuilderImpl remove(Watcher value) { return usingWatcher(value); }
    public WatchesBuilderImpl remove(CuratorWatcher value) { return usingWatcher(value); }
    public WatchesBuilderImpl removeAll() { return usingWatcher((Watcher) null); }
    public WatchesBuilderImpl ofType(WatcherType value) { type = value; return this; }
    public WatchesBuilderImpl locally() { local = true; return this; }

    void takeBack(NamespaceWatcher set) {
        known = set;
        path = set.path;
        guaranteed().inBackground().begin();
    }

    private NamespaceWatcher target() { return known != null ? known : wrapped(); }

    @Override
    Void run() throws Exception { return local && !inBackground ? call(core.client.getZooKeeper()) : super.run(); }

    @Override
    void gaveUp(Exception e) {
        if (guaranteed && target() != null) core.later(() -> new WatchesBuilderImpl(view).takeBack(target()), 0);
    }

    Void call(ZooKeeper zooKeeper) throws Exception {
        try {
            if (target() == null) zooKeeper.removeAllWatches(path, type, local);
            else zooKeeper.removeWatches(path, target(), type, local);
        } catch (KeeperException.NoWatcherException e) {
            if (!quietly || local) throw e;
        }
        return null;
    }

    void send(ZooKeeper zooKeeper) {
        AsyncCallback.VoidCallback reply = (rc, p, c) -> finish(event(CuratorEventType.REMOVE_WATCHES, rc, null));
        if (target() == null) zooKeeper.removeAllWatches(path, type, local, reply, null);
        else zooKeeper.removeWatches(path, target(), type, local, reply, null);
    }
}
