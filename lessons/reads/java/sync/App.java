import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;
import playground.Playground;

/** Client A. It reads /note three times. */
public class App {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        for (int i = 0; i < 3; i++) {
            System.out.println("data = " + read(zk, "/note"));
        }

        Thread.sleep(Long.MAX_VALUE);
    }

    static String read(ZooKeeper zk, String path) throws Exception {
        Stat stat = zk.exists(path, false);
        byte[] data = zk.getData(path, new Watcher() {
            @Override
            public void process(WatchedEvent event) {
                System.out.println(event.getType());
            }
        }, stat);
        return new String(data, UTF_8);
    }
}
