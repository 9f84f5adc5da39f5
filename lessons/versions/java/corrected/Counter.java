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
        while (true) {
            // getData fills this in, so the version fits the data.
            Stat stat = new Stat();
            byte[] data = zk.getData(PATH, false, stat);
            int count = Integer.parseInt(new String(data, UTF_8));
            byte[] next = String.valueOf(count + 1).getBytes(UTF_8);
            try {
                zk.setData(PATH, next, stat.getVersion());
                return;
            } catch (KeeperException.BadVersionException e) {
                // Someone else wrote first, so read again.
            }
        }
    }
}
