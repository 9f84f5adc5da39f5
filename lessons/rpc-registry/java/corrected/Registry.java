import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

public class Registry {
    private static final String SERVICE = "/rpc/orders";
    private final ZooKeeper zk;

    public Registry(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Returns a provider's JSON, or null if all have stopped. */
    public String lookup() throws KeeperException, InterruptedException {
        while (true) {
            try {
                return tryLookup();
            } catch (KeeperException.BadVersionException
                    | KeeperException.NoNodeException e) {
                if (SERVICE.equals(e.getPath())) {
                    throw e;
                }
                // A provider has changed or left: look again.
            }
        }
    }

    private String tryLookup()
            throws KeeperException, InterruptedException {
        for (String name : zk.getChildren(SERVICE, false)) {
            String path = SERVICE + "/" + name;
            Stat stat = new Stat();
            String text = new String(zk.getData(path, false, stat), UTF_8);
            if (text.contains("\"wait\"")) {
                text = text.replace("\"wait\"", "\"run\"");
                zk.setData(path, text.getBytes(UTF_8), stat.getVersion());
            }
            if (text.contains("\"run\"")) {
                return text;
            }
        }
        return null;
    }
}
