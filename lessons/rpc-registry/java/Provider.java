import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Registers, and later takes itself out of service. */
public class Provider {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        String node = zk.create("/rpc/orders/provider-",
            describe(args[0], "wait"),
            Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
        // A notice outside ZooKeeper, which the consumers read.
        Playground.store.set("P says", "up");

        if (args[1].equals("stops")) {
            zk.setData(node, describe(args[0], "stop"), -1);
            Playground.store.set("P says", "stop");
        }
        Thread.sleep(Long.MAX_VALUE);
    }

    private static byte[] describe(String address, String status) {
        return "{\"address\":\"%s\",\"status\":\"%s\"}"
            .formatted(address, status).getBytes(UTF_8);
    }
}
