import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;
import playground.Playground;

public class App {
    private static String printed;

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        read(zk, "/missing", "1");
        read(zk, "/null", "2");
        read(zk, "/full", "3");

        Thread.sleep(Long.MAX_VALUE);
    }

    static void read(ZooKeeper zk, String path, String context)
            throws Exception {
        zk.exists(path, false);
        zk.getData(path, false, App::onResult, context);
    }

    // This never checks the result code.
    static void onResult(int code, String path, Object context,
            byte[] data, Stat stat) {
        System.out.println(context + ": " + new String(data, UTF_8));
        printed = path;
    }
}
