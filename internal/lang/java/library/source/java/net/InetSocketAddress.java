package java.net;

public class InetSocketAddress extends SocketAddress {
    private final String unresolved;
    private final InetAddress address;
    private final int port;

    private InetSocketAddress(String host, InetAddress address, int port) {
        if (port < 0 || port > 0xffff) throw new IllegalArgumentException("port out of range:" + port);
        if (host == null && address == null) throw new IllegalArgumentException("hostname can't be null");
        this.unresolved = address == null ? host : null;
        this.address = address;
        this.port = port;
    }

    public InetSocketAddress(int port) { this((InetAddress) null, port); }
    public InetSocketAddress(InetAddress address, int port) { this(null, address != null ? address : new Inet4Address("0.0.0.0", 0), port); }
    public InetSocketAddress(String host, int port) { this(host, resolve(host), port); }

    public static InetSocketAddress createUnresolved(String host, int port) { return new InetSocketAddress(host, null, port); }

    private static InetAddress resolve(String host) {
        try {
            return host == null ? null : InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            return null;
        }
    }

    public final int getPort() { return port; }
    public final InetAddress getAddress() { return address; }
    public final boolean isUnresolved() { return address == null; }
    public final String getHostName() { return address == null ? unresolved : address.getHostName(); }
    public final String getHostString() { return address == null ? unresolved : address.name != null ? address.name : address.getHostAddress(); }

    public final boolean equals(Object other) {
        return other instanceof InetSocketAddress that && port == that.port
            && (address == null ? unresolved.equalsIgnoreCase(that.unresolved) : address.equals(that.address));
    }

    public final int hashCode() { return (address == null ? unresolved.toLowerCase().hashCode() : address.hashCode()) + port; }
    public String toString() { return (address == null ? unresolved + "/<unresolved>" : address.toString()) + ":" + port; }
}
