package org.apache.curator.framework.recipes.barriers;

import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.utils.PathUtils;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher;

/** Everyone waits for as long as a node exists. */
public class DistributedBarrier {
    private final CuratorFramework client;
    private final String barrierPath;
    private final Watcher watcher;

    public DistributedBarrier(CuratorFramework client, String barrierPath) {
        this.client = client;
        this.barrierPath = PathUtils.validatePath(barrierPath);
        watcher = event -> client.postSafeNotify(this);
    }

    public synchronized void setBarrier() throws Exception {
        try {
            client.create().creatingParentContainersIfNeeded().forPath(barrierPath);
        } catch (KeeperException.NodeExistsException setAlready) {
            return;
        }
    }

    public synchronized void removeBarrier() throws Exception { client.delete().quietly().forPath(barrierPath); }
    public synchronized void waitOnBarrier() throws Exception { waitOnBarrier(-1, null); }

    public synchronized boolean waitOnBarrier(long maxWait, TimeUnit unit) throws Exception {
        Deadline deadline = new Deadline(maxWait, unit);
        while (client.checkExists().usingWatcher(watcher).forPath(barrierPath) != null) {
            if (!deadline.waitOn(this)) return false;
        }
        return true;
    }
}
