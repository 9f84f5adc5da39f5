package org.apache.curator.framework.api;

public interface PathAndBytesable<T> {
    T forPath(String path, byte[] data) throws Exception;
    T forPath(String path) throws Exception;
}
