package org.I0Itec.zkclient.exception;

import org.apache.zookeeper.KeeperException;

public class ZkNodeExistsException extends ZkException {
    public ZkNodeExistsException() {}
    public ZkNodeExistsException(String message) { super(message); }
    public ZkNodeExistsException(KeeperException cause) { super(cause); }
    public ZkNodeExistsException(String message, KeeperException cause) { super(message, cause); }
}
