package org.I0Itec.zkclient.exception;

public class ZkMarshallingError extends ZkException {
    public ZkMarshallingError() {}
    public ZkMarshallingError(String message) { super(message); }
    public ZkMarshallingError(Throwable cause) { super(cause); }
    public ZkMarshallingError(String message, Throwable cause) { super(message, cause); }
}
