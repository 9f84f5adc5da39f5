package org.apache.curator.framework.imps;

import org.apache.curator.framework.api.BackgroundPathable;
import org.apache.curator.framework.api.CuratorEventType;
import org.apache.curator.framework.api.ErrorListenerPathable;
import org.apache.curator.framework.api.SetACLBuilder;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

final class SetACLBuilderImpl extends Operation<SetACLBuilderImpl, Stat>
        implements SetACLBuilder, BackgroundPathable<Stat>, ErrorListenerPathable<Stat> {
    SetACLBuilderImpl(CuratorFrameworkImpl view) { super(view); }

    Stat call(ZooKeeper zooKeeper) throws Exception { return zooKeeper.setACL(path, aclOf(path), version); }

    void send(ZooKeeper zooKeeper) {
        zooKeeper.setACL(path, aclOf(path), version, (rc, p, c, found) -> finish(event(CuratorEventType.SET_ACL, rc, found)), null);
    }
}
