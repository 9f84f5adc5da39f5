package org.I0Itec.zkclient.exception;

import org.apache.zookeeper.KeeperException;

public class ZkBadVersionException extends ZkException {
    public ZkBadVersionException() {}
    public ZkBadVersionException(String message) { super(message); }
    public ZkBadVersionException(KeeperException cause) { super(cause); }
    public ZkBadVersionException(String message, KeeperException cause) { super(message, cause); }
}
