package org.apache.curator.framework.imps;

import java.util.List;
import org.apache.curator.framework.api.CuratorEventType;
import org.apache.curator.framework.api.ErrorListenerPathable;
import org.apache.curator.framework.api.GetACLBuilder;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.ACL;

final class GetACLBuilderImpl extends Operation<GetACLBuilderImpl, List<ACL>> implements GetACLBuilder, ErrorListenerPathable<List<ACL>> {
    GetACLBuilderImpl(CuratorFrameworkImpl view) { super(view); }

    List<ACL> call(ZooKeeper zooKeeper) throws Exception { return zooKeeper.getACL(path, stat); }

    void send(ZooKeeper zooKeeper) {
        zooKeeper.getACL(path, stat, (rc, p, c, list, found) -> {
            CuratorEventImpl event = event(CuratorEventType.GET_ACL, rc, found);
            event.aclList = list;
            finish(event);
        }, null);
    }
}
