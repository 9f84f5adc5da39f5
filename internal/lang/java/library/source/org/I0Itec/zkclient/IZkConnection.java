package org.I0Itec.zkclient;

import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;

public interface IZkConnection {
    void connect(Watcher watcher);
    void close() throws InterruptedException;
    String getServers();
    ZooKeeper.States getZookeeperState();
}
