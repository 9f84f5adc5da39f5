package org.apache.curator.framework.api;

import org.apache.curator.framework.CuratorFramework;

public interface CuratorListener {
    void eventReceived(CuratorFramework client, CuratorEvent event) throws Exception;
}
