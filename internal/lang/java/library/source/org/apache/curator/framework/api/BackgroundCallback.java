package org.apache.curator.framework.api;

import org.apache.curator.framework.CuratorFramework;

public interface BackgroundCallback {
    void processResult(CuratorFramework client, CuratorEvent event) throws Exception;
}
