package org.I0Itec.zkclient;

import java.io.IOException;
import org.I0Itec.zkclient.exception.ZkException;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;

public class ZkConnection implements IZkConnection {
    private final String servers;
    private final int sessionTimeout;
    private ZooKeeper zk;

    public ZkConnection(String servers) { this(servers, 30000); }

    public ZkConnection(String servers, int sessionTimeout) {
        this.servers = servers;
        this.sessionTimeout = sessionTimeout;
    }

    public String getServers() { return servers; }
    public ZooKeeper getZookeeper() { return zk; }
    public ZooKeeper.States getZookeeperState() { return zk == null ? null : zk.getState(); }

    public void connect(Watcher watcher) {
        if (zk != null) throw new IllegalStateException("zk client has already been started");
        try {
            zk = new ZooKeeper(servers, sessionTimeout, watcher);
        } catch (IOException e) {
            throw new ZkException("Unable to connect to " + servers, e);
        }
    }

    public void close() throws InterruptedException {
        if (zk != null) zk.close();
        zk = null;
    }
}
