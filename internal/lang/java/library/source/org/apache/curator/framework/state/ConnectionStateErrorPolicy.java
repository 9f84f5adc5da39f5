package org.apache.curator.framework.state;

public interface ConnectionStateErrorPolicy {
    boolean isErrorState(ConnectionState state);
}
