package org.apache.zookeeper;

public interface Watcher {
    void process(WatchedEvent event);

    interface Event {
        enum KeeperState {
            Unknown(-1), Disconnected(0), NoSyncConnected(1), SyncConnected(3), AuthFailed(4), ConnectedReadOnly(5),
            SaslAuthenticated(6), Expired(-112), Closed(7);

            private final int intValue;

            KeeperState(int intValue) { this.intValue = intValue; }

            public int getIntValue() { return intValue; }

            public static KeeperState fromInt(int intValue) {
                for (KeeperState state : values()) {
                    if (state.intValue == intValue) return state;
                }
                throw new RuntimeException("Invalid integer value for conversion to KeeperState");
            }
        }

        enum EventType {
            None, NodeCreated, NodeDeleted, NodeDataChanged, NodeChildrenChanged, DataWatchRemoved, ChildWatchRemoved,
            PersistentWatchRemoved;

            public int getIntValue() { return this == None ? -1 : ordinal(); }

            public static EventType fromInt(int intValue) {
                if (intValue == -1) return None;
                if (intValue >= 1 && intValue <= 7) return values()[intValue];
                throw new RuntimeException("Invalid integer value for conversion to EventType");
            }
        }
    }

    enum WatcherType {
        Children, Data, Any, Persistent, PersistentRecursive;

        public int getIntValue() { return ordinal() + 1; }

        public static WatcherType fromInt(int intValue) {
            if (intValue >= 1 && intValue <= 5) return values()[intValue - 1];
            throw new RuntimeException("Invalid integer value for conversion to WatcherType");
        }
    }
}
