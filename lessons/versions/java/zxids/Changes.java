import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;
import playground.Playground;

public class Changes {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        create(zk, "/a");
        create(zk, "/b");
        zk.setData("/a", "new".getBytes(UTF_8), -1);
        zk.delete("/b", -1);
        create(zk, "/b");
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }

    static void create(ZooKeeper zk, String path) throws Exception {
        Stat stat = new Stat();
        zk.create(path, null, OPEN_ACL_UNSAFE, CreateMode.PERSISTENT, stat);
        System.out.println("czxid = " + stat.getCzxid());
    }
}
