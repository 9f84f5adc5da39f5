import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class App {
    static ZooKeeper zk;

    public static void main(String[] args) throws Exception {
        zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        try {
            create("/shop/cart/tea");
        } catch (KeeperException.NoNodeException e) {
            createWithParents("/shop/cart/tea");
        }

        String json = "{\"name\":\"绿茶\"}";
        zk.setData("/shop/cart/tea", json.getBytes(UTF_8), -1);

        try {
            zk.delete("/shop", -1);
        } catch (KeeperException.NotEmptyException e) {
            deleteWithChildren("/shop");
        }
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }

    static void create(String path) throws Exception {
        zk.create(path, null, OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
    }

    static void createWithParents(String path) throws Exception {
        String soFar = "";
        for (String name : path.substring(1).split("/")) {
            soFar += "/" + name;
            try {
                create(soFar);
            } catch (KeeperException.NodeExistsException e) {
                // It is there already, which is all that we need.
            }
        }
    }

    static void deleteWithChildren(String path) throws Exception {
        try {
            for (String name : zk.getChildren(path, false)) {
                deleteWithChildren(path + "/" + name);
            }
            zk.delete(path, -1);
        } catch (KeeperException.NoNodeException e) {
            // Someone else has deleted it.
        }
    }
}
