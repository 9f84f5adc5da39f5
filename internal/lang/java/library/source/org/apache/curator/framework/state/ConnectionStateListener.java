package org.apache.curator.framework.state;

import org.apache.curator.framework.CuratorFramework;

public interface ConnectionStateListener {
    void stateChanged(CuratorFramework client, ConnectionState newState);

    default boolean doNotProxy() { return false; }
}
