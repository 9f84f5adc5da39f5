package java.net;

import java.io.Serializable;
import playground.internal.Machine;

/** Nothing is looked up: this is a machine called localhost that has no network. */
public class InetAddress implements Serializable {
    private static final int LOOPBACK = 0x7f000001;

    private final int address;
    String name;

    InetAddress(String name, int address) {
        this.name = name;
        this.address = address;
    }

    public static InetAddress getLocalHost() throws UnknownHostException { return getLoopbackAddress(); }
    public static InetAddress getLoopbackAddress() { return new Inet4Address("localhost", LOOPBACK); }
    public static InetAddress[] getAllByName(String host) throws UnknownHostException { return new InetAddress[] {getByName(host)}; }
    public static InetAddress getByAddress(byte[] bytes) throws UnknownHostException { return getByAddress(null, bytes); }

    public static InetAddress getByAddress(String host, byte[] bytes) throws UnknownHostException {
        if (bytes != null && bytes.length == 16) throw Machine.unsupported("java.net.Inet6Address");
        if (bytes == null || bytes.length != 4) throw new UnknownHostException("addr is of illegal length");
        int address = 0;
        for (byte part : bytes) address = address << 8 | part & 255;
        return new Inet4Address(host, address);
    }

    public static InetAddress getByName(String host) throws UnknownHostException {
        if (host == null || host.isEmpty()) return getLoopbackAddress();
        if (host.equalsIgnoreCase("localhost")) return new Inet4Address(host, LOOPBACK);
        if (host.indexOf(':') != host.lastIndexOf(':')) throw Machine.unsupported("java.net.Inet6Address");
        long address = parse(host);
        if (address < 0) throw new UnknownHostException(host + ": Name or service not known");
        return new Inet4Address(null, (int) address);
    }

    /** Reads up to four numbers, of which the last fills the bytes that are left. Anything else gives -1. */
    private static long parse(String host) {
        long address = 0, number = -1;
        int bitsLeft = 32;
        for (char c : host.toCharArray()) {
            if (c == '.' && number >= 0 && number < 256 && bitsLeft > 8) {
                address |= number << (bitsLeft -= 8);
                number = -1;
            } else if (c < '0' || c > '9' || (number = Math.max(number, 0) * 10 + c - '0') >> bitsLeft > 0) {
                return -1;
            }
        }
        return address | number;
    }

    public String getHostName() {
        if (name == null) name = address == LOOPBACK ? "localhost" : getHostAddress();
        return name;
    }

    public String getCanonicalHostName() { return address == LOOPBACK ? "localhost" : getHostAddress(); }
    public String getHostAddress() { return (address >>> 24) + "." + (address >> 16 & 255) + "." + (address >> 8 & 255) + "." + (address & 255); }
    public byte[] getAddress() { return new byte[] {(byte) (address >> 24), (byte) (address >> 16), (byte) (address >> 8), (byte) address}; }
    public boolean isLoopbackAddress() { return address >>> 24 == 127; }
    public boolean isAnyLocalAddress() { return address == 0; }
    public boolean isLinkLocalAddress() { return address >>> 16 == 0xa9fe; }
    public boolean isSiteLocalAddress() { return address >>> 24 == 10 || address >>> 20 == 0xac1 || address >>> 16 == 0xc0a8; }
    public boolean equals(Object other) { return other instanceof InetAddress that && address == that.address; }
    public int hashCode() { return address; }
    public String toString() { return (name == null ? "" : name) + "/" + getHostAddress(); }
}
