import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

public class Counter {
    private static final String PATH = "/count";
    private final ZooKeeper zk;

    public Counter(ZooKeeper zk) {
        this.zk = zk;
    }

    public void addOne() throws KeeperException, InterruptedException {
        byte[] data = zk.getData(PATH, false, null);
        int count = Integer.parseInt(new String(data, UTF_8));
        byte[] next = String.valueOf(count + 1).getBytes(UTF_8);

        Stat stat = zk.exists(PATH, false);
        try {
            zk.setData(PATH, next, stat.getVersion());
        } catch (KeeperException.BadVersionException e) {
            System.out.println("Someone else wrote first.");
        }
    }
}
