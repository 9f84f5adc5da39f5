import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.zookeeper.ZooKeeper;
import playground.Playground;

public class LogIn {
    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(Playground.hosts(), 10_000, null);
        zk.addAuthInfo("digest", "me:anything".getBytes(UTF_8));
        zk.addAuthInfo("no-such-scheme", "x".getBytes(UTF_8));
        Thread.sleep(Long.MAX_VALUE); // the service goes on running
    }
}
