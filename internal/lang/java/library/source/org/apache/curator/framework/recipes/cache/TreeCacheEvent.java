package org.apache.curator.framework.recipes.cache;

public class TreeCacheEvent {
    public enum Type {
        NODE_ADDED, NODE_UPDATED, NODE_REMOVED,
        CONNECTION_SUSPENDED, CONNECTION_RECONNECTED, CONNECTION_LOST, INITIALIZED
    }

    private final Type type;
    private final ChildData data, oldData;

    public TreeCacheEvent(Type type, ChildData data) { this(type, data, null); }

    public TreeCacheEvent(Type type, ChildData data, ChildData oldData) {
        this.type = type;
        this.data = data;
        this.oldData = oldData;
    }

    public Type getType() { return type; }
    public ChildData getData() { return data; }
    public ChildData getOldData() { return oldData; }
    public String toString() { return "TreeCacheEvent{type=" + type + ", data=" + data + "}"; }
}
