package org.apache.zookeeper;

import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.proto.WatcherEvent;

public class WatchedEvent {
    public static final long NO_ZXID = -1L;

    private final KeeperState keeperState;
    private final EventType eventType;
    private final String path;
    private final long zxid;

    public WatchedEvent(EventType eventType, KeeperState keeperState, String path, long zxid) {
        this.keeperState = keeperState;
        this.eventType = eventType;
        this.path = path;
        this.zxid = zxid;
    }

    public WatchedEvent(EventType eventType, KeeperState keeperState, String path) { this(eventType, keeperState, path, NO_ZXID); }

    public WatchedEvent(WatcherEvent eventMessage, long zxid) {
        this(EventType.fromInt(eventMessage.getType()), KeeperState.fromInt(eventMessage.getState()), eventMessage.getPath(), zxid);
    }

    public WatchedEvent(WatcherEvent eventMessage) { this(eventMessage, NO_ZXID); }

    public KeeperState getState() { return keeperState; }
    public EventType getType() { return eventType; }
    public String getPath() { return path; }
    public long getZxid() { return zxid; }
    public WatcherEvent getWrapper() { return new WatcherEvent(eventType.getIntValue(), keeperState.getIntValue(), path); }

    @Override
    public String toString() { return "WatchedEvent state:" + keeperState + " type:" + eventType + " path:" + path; }
}
