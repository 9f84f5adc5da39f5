package org.apache.curator.framework.imps;

import java.util.Arrays;
import org.apache.curator.framework.api.CuratorEventType;
import org.apache.curator.framework.api.ErrorListenerPathAndBytesable;
import org.apache.curator.framework.api.SetDataBuilder;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

final class SetDataBuilderImpl extends Operation<SetDataBuilderImpl, Stat> implements SetDataBuilder, ErrorListenerPathAndBytesable<Stat> {
    SetDataBuilderImpl(CuratorFrameworkImpl view) { super(view); }

    private boolean isOwn(byte[] found, Stat foundStat) { return foundStat.getVersion() == version + 1 && Arrays.equals(found, data); }

    Stat call(ZooKeeper zooKeeper) throws Exception {
        try {
            return zooKeeper.setData(path, data, version);
        } catch (KeeperException.BadVersionException e) {
            Stat found = new Stat();
            if (!idempotent || !isOwn(zooKeeper.getData(path, false, found), found)) throw e;
            return found;
        }
    }

    void send(ZooKeeper zooKeeper) {
        zooKeeper.setData(path, data, version, (rc, p, c, written) -> {
            if (rc != Code.BadVersion || !idempotent) {
                finish(event(CuratorEventType.SET_DATA, rc, written));
                return;
            }
            zooKeeper.getData(path, false, (code, q, d, bytes, read) ->
                finish(event(CuratorEventType.SET_DATA, code == 0 && !isOwn(bytes, read) ? rc : code, read)), null);
        }, null);
    }
}
