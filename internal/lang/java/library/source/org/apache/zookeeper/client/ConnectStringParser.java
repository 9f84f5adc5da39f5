package org.apache.zookeeper.client;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import playground.internal.ConnectString;

public final class ConnectStringParser {
    private final String chrootPath;
    private final ArrayList<InetSocketAddress> serverAddresses = new ArrayList<>();

    public ConnectStringParser(String connectString) {
        ConnectString parsed = new ConnectString(connectString);
        chrootPath = parsed.chroot;
        for (ConnectString.Server server = parsed.first; server != null; server = server.next) {
            serverAddresses.add(InetSocketAddress.createUnresolved(server.host, server.port));
        }
    }

    public String getChrootPath() { return chrootPath; }
    public ArrayList<InetSocketAddress> getServerAddresses() { return serverAddresses; }
}
