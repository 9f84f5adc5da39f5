import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.Transaction;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Checks a fix: it uses up some sequence numbers, and then writes. */
public class LaterWriter {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        Transaction comeAndGo = zk.transaction();
        for (int i = 0; i < 8; i++) {
            comeAndGo.create("/locks/gone", null,
                Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);
            comeAndGo.delete("/locks/gone", -1);
        }
        comeAndGo.commit();
        PriceWriter.write(zk, false);
    }
}
