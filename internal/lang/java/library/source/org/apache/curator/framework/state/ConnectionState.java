package org.apache.curator.framework.state;

public enum ConnectionState {
    CONNECTED, SUSPENDED, RECONNECTED, LOST, READ_ONLY;

    public boolean isConnected() { return this != SUSPENDED && this != LOST; }
}
