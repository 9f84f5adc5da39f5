import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class Shop {
    static boolean sendsBills;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        while (!claimTheJob(zk)) {
            waitUntilTheJobIsFree(zk);
        }
        sendsBills = true;
        Thread.sleep(Long.MAX_VALUE); // the shop goes on running
    }

    static boolean claimTheJob(ZooKeeper zk) throws Exception {
        try {
            zk.create("/biller", Playground.name().getBytes(UTF_8),
                OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
            return true;
        } catch (KeeperException.NodeExistsException e) {
            return false;
        }
    }

    static void waitUntilTheJobIsFree(ZooKeeper zk) throws Exception {
        CountDownLatch told = new CountDownLatch(1);
        if (zk.exists("/biller", event -> told.countDown()) != null) {
            told.await();
        }
    }
}
