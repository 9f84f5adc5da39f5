package org.apache.zookeeper.client;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collection;

public final class StaticHostProvider implements HostProvider {
    private ArrayList<InetSocketAddress> servers;
    private int current = -1;

    public StaticHostProvider(Collection<InetSocketAddress> serverAddresses) { updateServerList(serverAddresses, null); }
    public StaticHostProvider(Collection<InetSocketAddress> serverAddresses, long randomnessSeed) { this(serverAddresses); }

    public int size() { return servers.size(); }
    public void onConnected() {}

    public InetSocketAddress next(long spinDelay) {
        current = (current + 1) % size();
        return servers.get(current);
    }

    public boolean updateServerList(Collection<InetSocketAddress> serverAddresses, InetSocketAddress currentHost) {
        if (serverAddresses.isEmpty()) throw new IllegalArgumentException("A HostProvider may not be empty!");
        servers = new ArrayList<>(serverAddresses);
        return !servers.contains(currentHost);
    }
}
