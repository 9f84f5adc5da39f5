package playground.internal;

import org.apache.zookeeper.common.PathUtils;

/** A connect string, refused where ZooKeeper's client refuses it. Its servers are only ever shown, never dialled. */
public final class ConnectString {
    public String chroot;
    public Server first;

    public ConnectString(String connectString) {
        int end = connectString.indexOf('/');
        if (end < 0) {
            end = connectString.length();
        } else if (end < connectString.length() - 1) {
            chroot = connectString.substring(end);
            PathUtils.validatePath(chroot);
        }
        String servers = connectString.substring(0, end) + ",";
        Server last = null;
        for (int from = 0, comma; (comma = servers.indexOf(',', from)) >= 0; from = comma + 1) {
            String address = servers.substring(from, comma).trim();
            if (address.isEmpty()) continue;
            Server server = new Server(address);
            if (last == null) first = server;
            else last.next = server;
            last = server;
        }
    }

    public ConnectString withServers() {
        if (first == null) throw new IllegalArgumentException("A HostProvider may not be empty!");
        return this;
    }

    public static final class Server {
        public String host;
        public int port = 2181;
        public Server next;

        Server(String address) {
            int colon = address.lastIndexOf(':');
            if (address.charAt(0) == '[') {
                colon = readBracketed(address);
            } else {
                host = colon < 0 ? address : address.substring(0, colon);
            }
            if (colon >= 0 && colon < address.length() - 1) port = Integer.parseInt(address.substring(colon + 1));
            if (port < 0 || port > 0xFFFF) throw new IllegalArgumentException("port out of range:" + port);
        }

        /** Returns where the colon before the port is, or would be. */
        private int readBracketed(String address) {
            int after = address.lastIndexOf(']') + 1;
            if (after == 0) throw new IllegalArgumentException(address + " starts with '[' but has no matching ']'");
            host = address.substring(1, after - 1);
            if (host.isEmpty()) throw new IllegalArgumentException(" is empty.");
            if (after < address.length()) {
                if (address.charAt(after) != ':') throw new IllegalArgumentException(address + " does not have : after ]");
                if (after == address.length() - 1) throw new IllegalArgumentException(address + " doesn't have a port after colon.");
            }
            return after;
        }
    }
}
