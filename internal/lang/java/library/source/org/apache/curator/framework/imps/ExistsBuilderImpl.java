package org.apache.curator.framework.imps;

import java.util.List;
import org.apache.curator.framework.api.ACLableExistBuilderMain;
import org.apache.curator.framework.api.CuratorEventType;
import org.apache.curator.framework.api.ErrorListenerPathable;
import org.apache.curator.framework.api.ExistsBuilder;
import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;

final class ExistsBuilderImpl extends Operation<ExistsBuilderImpl, Stat>
        implements ExistsBuilder, ACLableExistBuilderMain, ErrorListenerPathable<Stat> {
    private boolean onBackgroundThread;

    ExistsBuilderImpl(CuratorFrameworkImpl view) { super(view); }

    @Override
    public ExistsBuilderImpl creatingParentContainersIfNeeded() {
        containers = true;
        return creatingParentsIfNeeded();
    }

    @Override public ExistsBuilderImpl withACL(List<ACL> aclList) { return withACL(aclList, true); }

    private void prepare(ZooKeeper zooKeeper) throws Exception {
        try {
            if (makesParents) makeParents(zooKeeper);
        } catch (KeeperException.NoNodeException reapedMeanwhile) {
            return;
        }
    }

    Stat call(ZooKeeper zooKeeper) throws Exception {
        prepare(zooKeeper);
        Stat found = watched ? zooKeeper.exists(path, true) : zooKeeper.exists(path, wrapped());
        noteWatchSet();
        return found;
    }

    void send(ZooKeeper zooKeeper) throws Exception {
        if (makesParents && !onBackgroundThread) {
            onBackgroundThread = true;
            again();
            return;
        }
        prepare(zooKeeper);
        AsyncCallback.StatCallback reply = (rc, p, c, found) -> {
            if (rc == 0 || rc == Code.NoNode) noteWatchSet();
            finish(event(CuratorEventType.EXISTS, rc, found));
        };
        if (watched) zooKeeper.exists(path, true, reply, null);
        else zooKeeper.exists(path, wrapped(), reply, null);
    }
}
