package org.I0Itec.zkclient.exception;

import org.apache.zookeeper.KeeperException;

public class ZkException extends RuntimeException {
    public ZkException() {}
    public ZkException(String message) { super(message); }
    public ZkException(Throwable cause) { super(cause); }
    public ZkException(String message, Throwable cause) { super(message, cause); }

    public static ZkException create(KeeperException e) {
        if (e instanceof KeeperException.NoNodeException) return new ZkNoNodeException(e);
        if (e instanceof KeeperException.NodeExistsException) return new ZkNodeExistsException(e);
        return e instanceof KeeperException.BadVersionException ? new ZkBadVersionException(e) : new ZkException(e);
    }
}
