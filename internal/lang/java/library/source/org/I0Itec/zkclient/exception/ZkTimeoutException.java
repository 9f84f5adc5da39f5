package org.I0Itec.zkclient.exception;

public class ZkTimeoutException extends ZkException {
    public ZkTimeoutException() {}
    public ZkTimeoutException(String message) { super(message); }
    public ZkTimeoutException(Throwable cause) { super(cause); }
    public ZkTimeoutException(String message, Throwable cause) { super(message, cause); }
}
