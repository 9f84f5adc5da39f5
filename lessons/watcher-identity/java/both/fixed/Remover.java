import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

/** Client B. It deletes /p. */
public class Remover {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        try {
            zk.delete("/p", -1);
        } catch (KeeperException.NotEmptyException e) {
            System.out.println("/p has a child");
        }

        Thread.sleep(Long.MAX_VALUE);
    }
}
