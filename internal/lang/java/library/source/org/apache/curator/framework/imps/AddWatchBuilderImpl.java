package org.apache.curator.framework.imps;

import org.apache.curator.framework.api.AddWatchBuilder;
import org.apache.curator.framework.api.CuratorEventType;
import org.apache.zookeeper.AddWatchMode;
import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.ZooKeeper;

final class AddWatchBuilderImpl extends Operation<AddWatchBuilderImpl, Void> implements AddWatchBuilder {
    private AddWatchMode mode = AddWatchMode.PERSISTENT_RECURSIVE;

    AddWatchBuilderImpl(CuratorFrameworkImpl view) {
        super(view);
        watched = true;
    }

    public AddWatchBuilderImpl withMode(AddWatchMode value) { mode = value; return this; }

    Void call(ZooKeeper zooKeeper) throws Exception {
        if (watched) zooKeeper.addWatch(path, mode);
        else zooKeeper.addWatch(path, wrapped(), mode);
        return null;
    }

    void send(ZooKeeper zooKeeper) {
        AsyncCallback.VoidCallback reply = (rc, p, c) -> finish(event(CuratorEventType.ADD_WATCH, rc, null));
        if (watched) zooKeeper.addWatch(path, mode, reply, null);
        else zooKeeper.addWatch(path, wrapped(), mode, reply, null);
    }
}
