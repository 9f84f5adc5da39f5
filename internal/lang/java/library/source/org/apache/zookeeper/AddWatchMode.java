package org.apache.zookeeper;

public enum AddWatchMode {
    PERSISTENT, PERSISTENT_RECURSIVE;

    public int getMode() { return ordinal(); }
}
