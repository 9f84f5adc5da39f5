import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;

public class Registry {
    private static ZooKeeper client;
    private static final BlockingQueue<List<String>> views = new LinkedBlockingQueue<>();

    static void discover() {
        try {
            List<String> hosts = new ArrayList<>();
            for (String child : client.getChildren("/servers", true)) hosts.add(child + "=" + new String(client.getData("/servers/" + child, false, null)));
            views.add(hosts);
        } catch (KeeperException | InterruptedException e) {
            views.add(List.of(e.toString()));
        }
    }

    public static void main(String[] args) throws Exception {
        client = new ZooKeeper(args[0], 10000, event -> {
            if (event.getType() == EventType.NodeChildrenChanged) discover();
        });
        client.create("/servers", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        discover();
        System.out.println(views.take());
        Map<String, ZooKeeper> servers = new HashMap<>();
        for (String host : new String[] {"east", "west", "north"}) {
            servers.put(host, new ZooKeeper(args[0], 10000, null));
            String node = servers.get(host).create("/servers/server", host.getBytes(), Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
            System.out.println(host + " is online as " + node + ": " + views.take());
        }
        for (Map.Entry<String, ZooKeeper> server : servers.entrySet()) {
            server.getValue().close();
            System.out.println(server.getKey() + " is offline: " + views.take());
        }
        client.getData("/servers/server0000000000", false, null);
    }
}
