package org.apache.curator.framework.imps;

import org.apache.curator.framework.api.CuratorEventType;
import org.apache.curator.framework.api.ErrorListenerPathable;
import org.apache.curator.framework.api.GetDataBuilder;
import org.apache.curator.framework.api.WatchPathable;
import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.ZooKeeper;

final class GetDataBuilderImpl extends Operation<GetDataBuilderImpl, byte[]>
        implements GetDataBuilder, WatchPathable<byte[]>, ErrorListenerPathable<byte[]> {
    GetDataBuilderImpl(CuratorFrameworkImpl view) { super(view); }

    byte[] call(ZooKeeper zooKeeper) throws Exception {
        byte[] bytes = watched ? zooKeeper.getData(path, true, stat) : zooKeeper.getData(path, wrapped(), stat);
        noteWatchSet();
        return bytes;
    }

    void send(ZooKeeper zooKeeper) {
        AsyncCallback.DataCallback reply = (rc, p, c, bytes, found) -> {
            if (rc == 0) noteWatchSet();
            store(found);
            CuratorEventImpl event = event(CuratorEventType.GET_DATA, rc, found);
            event.data = bytes;
            finish(event);
        };
        if (watched) zooKeeper.getData(path, true, reply, null);
        else zooKeeper.getData(path, wrapped(), reply, null);
    }
}
