package org.apache.curator.framework.imps;

import org.apache.curator.framework.api.CuratorEventType;
import org.apache.curator.framework.api.DeleteBuilder;
import org.apache.curator.framework.api.ErrorListenerPathable;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;

final class DeleteBuilderImpl extends Operation<DeleteBuilderImpl, Void> implements DeleteBuilder, ErrorListenerPathable<Void> {
    private boolean withChildren, hasChildren;

    DeleteBuilderImpl(CuratorFrameworkImpl view) { super(view); }

    public DeleteBuilderImpl deletingChildrenIfNeeded() { withChildren = true; return this; }
    @Override public DeleteBuilderImpl idempotent() { return quietly(); }

    /** Tries for as long as the client is open. */
    static void eventually(CuratorFrameworkImpl view, String serverPath) {
        if (!view.isStarted()) return;
        DeleteBuilderImpl delete = new DeleteBuilderImpl(view).guaranteed().inBackground();
        delete.path = serverPath;
        delete.begin();
    }

    @Override
    void gaveUp(Exception e) {
        if (guaranteed) eventually(view, path);
    }

    Void call(ZooKeeper zooKeeper) throws Exception {
        try {
            zooKeeper.delete(path, version);
        } catch (KeeperException.NoNodeException e) {
            if (!quietly) throw e;
        } catch (KeeperException.NotEmptyException e) {
            if (!withChildren) throw e;
            ZKPaths.deleteChildren(zooKeeper, path, true);
        }
        return null;
    }

    void send(ZooKeeper zooKeeper) throws Exception {
        if (hasChildren) ZKPaths.deleteChildren(zooKeeper, path, false);
        zooKeeper.delete(path, version, (rc, p, c) -> {
            hasChildren = rc == Code.NotEmpty && withChildren;
            if (hasChildren) again();
            else finish(event(CuratorEventType.DELETE, rc == Code.NoNode && quietly ? 0 : rc, null));
        }, null);
    }
}
