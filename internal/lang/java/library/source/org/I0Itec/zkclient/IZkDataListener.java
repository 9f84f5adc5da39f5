package org.I0Itec.zkclient;

public interface IZkDataListener {
    void handleDataChange(String path, Object data) throws Exception;
    void handleDataDeleted(String path) throws Exception;
}
