package org.I0Itec.zkclient;

import java.util.List;

public interface IZkChildListener {
    void handleChildChange(String parentPath, List<String> children) throws Exception;
}
