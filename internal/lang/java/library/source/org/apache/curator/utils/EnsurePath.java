package org.apache.curator.utils;

import org.apache.curator.CuratorZookeeperClient;
import org.apache.curator.RetryLoop;

public class EnsurePath {
    private final String path;
    private final InternalACLProvider aclProvider;
    private boolean ensured;

    public EnsurePath(String path) { this(path, null); }

    public EnsurePath(String path, InternalACLProvider aclProvider) {
        this.path = path;
        this.aclProvider = aclProvider;
    }

    public String getPath() { return path; }

    public synchronized void ensure(CuratorZookeeperClient client) throws Exception {
        if (ensured) return;
        ensured = RetryLoop.callWithRetry(client, () -> {
            ZKPaths.mkdirs(client.getZooKeeper(), path, true, aclProvider);
            return true;
        });
    }
}
