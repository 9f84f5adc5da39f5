package org.apache.curator.framework.imps;

import java.util.ArrayList;
import java.util.List;
import org.apache.curator.framework.api.CuratorEventType;
import org.apache.curator.framework.api.ErrorListenerPathable;
import org.apache.curator.framework.api.GetChildrenBuilder;
import org.apache.curator.framework.api.WatchPathable;
import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.ZooKeeper;

final class GetChildrenBuilderImpl extends Operation<GetChildrenBuilderImpl, List<String>>
        implements GetChildrenBuilder, WatchPathable<List<String>>, ErrorListenerPathable<List<String>> {
    GetChildrenBuilderImpl(CuratorFrameworkImpl view) { super(view); }

    List<String> call(ZooKeeper zooKeeper) throws Exception {
        List<String> names = watched ? zooKeeper.getChildren(path, true, stat) : zooKeeper.getChildren(path, wrapped(), stat);
        noteWatchSet();
        return names;
    }

    void send(ZooKeeper zooKeeper) {
        AsyncCallback.Children2Callback reply = (rc, p, c, names, found) -> {
            if (rc == 0) noteWatchSet();
            CuratorEventImpl event = event(CuratorEventType.CHILDREN, rc, found);
            event.children = names == null ? new ArrayList<>() : names;
            finish(event);
        };
        if (watched) zooKeeper.getChildren(path, true, reply, null);
        else zooKeeper.getChildren(path, wrapped(), reply, null);
    }
}
