package org.I0Itec.zkclient.exception;

import org.apache.zookeeper.KeeperException;

public class ZkNoNodeException extends ZkException {
    public ZkNoNodeException() {}
    public ZkNoNodeException(String message) { super(message); }
    public ZkNoNodeException(KeeperException cause) { super(cause); }
    public ZkNoNodeException(String message, KeeperException cause) { super(message, cause); }
}
