package org.apache.zookeeper.client;

import java.net.InetSocketAddress;
import java.util.Collection;

public interface HostProvider {
    int size();
    InetSocketAddress next(long spinDelay);
    void onConnected();
    boolean updateServerList(Collection<InetSocketAddress> serverAddresses, InetSocketAddress currentHost);
}
