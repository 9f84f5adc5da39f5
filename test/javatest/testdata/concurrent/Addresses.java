import java.lang.management.ManagementFactory;
import java.lang.management.RuntimeMXBean;
import java.net.*;
import java.util.*;
import java.util.concurrent.*;

public class Addresses {
    public static void main(String[] args) throws Exception {
        System.out.println(ProcessHandle.current().pid() == java.lang.management.ManagementFactory.getRuntimeMXBean().getPid());
        // Only literals, and no getHostName of them, so that the real JVM looks nothing up either.
        for (String literal : new String[] {"127.0.0.1", "127.1", "127.0.258", "2130706434", ""}) {
            InetAddress address = InetAddress.getByName(literal);
            System.out.println(address + " " + address.hashCode() + " " + address.isLoopbackAddress() + " " + Arrays.toString(address.getAddress()));
        }
        InetAddress named = InetAddress.getByAddress("zk1", new byte[] {(byte) 192, (byte) 168, 0, 1});
        System.out.println(named + " " + named.getHostName() + " " + named.isSiteLocalAddress() + " " + (named instanceof Inet4Address));
        show("short", () -> InetAddress.getByAddress(new byte[3]));
        for (InetSocketAddress socket : List.of(new InetSocketAddress(2181), new InetSocketAddress("127.0.0.1", 2181), new InetSocketAddress(named, 1),
                InetSocketAddress.createUnresolved("ZK2", 2182))) {
            System.out.println(socket + " " + socket.getHostString() + " " + socket.getPort() + " " + socket.isUnresolved() + " " + socket.hashCode()
                + " " + socket.equals(InetSocketAddress.createUnresolved("zk2", 2182)));
        }
        show("port", () -> new InetSocketAddress(70_000));
        show("host", () -> new InetSocketAddress((String) null, 1));
        RuntimeMXBean runtime = ManagementFactory.getRuntimeMXBean();
        System.out.println(runtime.getPid() > 0 && runtime.getPid() == ManagementFactory.getRuntimeMXBean().getPid());
    }

    static void show(String what, Callable<?> call) {
        try {
            System.out.println(what + ": " + plain(call.call()));
        } catch (Throwable e) {
            System.out.println(what + " throws " + plain(e));
        }
    }

    static String plain(Object value) {
        return String.valueOf(value).replaceAll("@[0-9a-f]+", "@");
    }
}
