package org.apache.curator.framework.imps;

import java.util.Arrays;
import java.util.List;
import org.apache.curator.framework.api.CuratorEvent;
import org.apache.curator.framework.api.CuratorEventType;
import org.apache.curator.framework.api.transaction.CuratorTransactionResult;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;

final class CuratorEventImpl implements CuratorEvent {
    private final CuratorEventType type;
    private final int resultCode;
    private final String path;
    private final Object context;
    String name;
    Stat stat;
    byte[] data;
    List<String> children;
    List<ACL> aclList;
    List<CuratorTransactionResult> opResults;
    WatchedEvent watchedEvent;

    CuratorEventImpl(CuratorEventType type, int resultCode, String path, Object context) {
        this.type = type;
        this.resultCode = resultCode;
        this.path = path;
        this.context = context;
    }

    public CuratorEventType getType() { return type; }
    public int getResultCode() { return resultCode; }
    public String getPath() { return path; }
    public Object getContext() { return context; }
    public Stat getStat() { return stat; }
    public byte[] getData() { return data; }
    public String getName() { return name; }
    public List<String> getChildren() { return children; }
    public List<ACL> getACLList() { return aclList; }
    public List<CuratorTransactionResult> getOpResults() { return opResults; }
    public WatchedEvent getWatchedEvent() { return watchedEvent; }

    @Override
    public String toString() {
        return "CuratorEventImpl{type=" + type + ", resultCode=" + resultCode + ", path='" + path + "', name='" + name + "', children=" + children
            + ", context=" + context + ", stat=" + stat + ", data=" + Arrays.toString(data) + ", watchedEvent=" + watchedEvent
            + ", aclList=" + aclList + ", opResults=" + opResults + "}";
    }
}
