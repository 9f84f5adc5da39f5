package java.net;

public final class Inet4Address extends InetAddress {
    Inet4Address(String name, int address) { super(name, address); }
}
