import org.apache.zookeeper.*;

// Each process makes a node, and hears of the other's.
public class Member {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper("localhost", 10_000, e -> {});
        zk.create("/" + Playground.name(), "hello".getBytes(),
                ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
        zk.getChildren("/", e -> System.out.println("heard " + e.getType()));
        Thread.sleep(Long.MAX_VALUE);
    }
}
