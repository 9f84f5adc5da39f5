package org.apache.curator.framework.api;

import java.util.List;
import org.apache.curator.framework.api.transaction.CuratorTransactionResult;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;

public interface CuratorEvent {
    CuratorEventType getType();
    int getResultCode();
    String getPath();
    Object getContext();
    Stat getStat();
    byte[] getData();
    String getName();
    List<String> getChildren();
    List<ACL> getACLList();
    List<CuratorTransactionResult> getOpResults();
    WatchedEvent getWatchedEvent();
}
