package org.apache.zookeeper;

public interface Testable {
    void injectSessionExpiration();
}
