import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

public class DbConfig {
    private static final String READY = "/db/ready";
    private final ZooKeeper zk;

    public DbConfig(ZooKeeper zk) {
        this.zk = zk;
    }

    /** Returns the database's address as "host:port". */
    public String read() throws KeeperException, InterruptedException {
        awaitReady();
        String host = get("/db/host");
        String port = get("/db/port");
        return host + ":" + port;
    }

    /** Waits until the ready node exists, and returns its Stat. */
    private Stat awaitReady()
            throws KeeperException, InterruptedException {
        while (true) {
            Stat ready = zk.exists(READY, false);
            if (ready != null) {
                return ready;
            }
            CountDownLatch changed = new CountDownLatch(1);
            if (zk.exists(READY, event -> changed.countDown()) == null) {
                changed.await();
            }
        }
    }

    private String get(String path)
            throws KeeperException, InterruptedException {
        return new String(zk.getData(path, false, null), UTF_8);
    }
}
