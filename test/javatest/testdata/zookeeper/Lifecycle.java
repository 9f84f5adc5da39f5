import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.zookeeper.ZooKeeper;

public class Lifecycle {
    public static void main(String[] args) throws Exception {
        BlockingQueue<String> seen = new LinkedBlockingQueue<>();
        ZooKeeper zk = new ZooKeeper(args[0], 10000, event -> {
            Thread thread = Thread.currentThread();
            seen.add(event + " on " + thread.getName() + " daemon " + thread.isDaemon());
        });
        System.out.println(seen.take());
        System.out.println(zk.getState() + " " + zk.getSessionTimeout() + " " + (zk.getSessionId() != 0));
        String prefix = "State:CONNECTED Timeout:10000 sessionid:0x" + Long.toHexString(zk.getSessionId()) + " local:/127.0.0.1:";
        System.out.println(zk.toString().startsWith(prefix) + " " + zk.toString().substring(zk.toString().indexOf("lastZxid")));

        byte[] derived = new byte[16];
        new java.util.Random(zk.getSessionId() ^ 0xB3415C00L).nextBytes(derived);
        System.out.println(Arrays.equals(derived, zk.getSessionPasswd()));

        System.out.println(zk.close(5000) + " " + seen.poll());
        System.out.println(zk.getState() + " " + zk.getState().isAlive() + " " + zk.toString().startsWith("State:CLOSED sessionid:0x"));

        Thread opener = new Thread(() -> {
            try (ZooKeeper other = new ZooKeeper(args[0], 10000, event -> seen.add(Thread.currentThread().getName()))) {
                System.out.println(seen.take());
            } catch (Exception e) {
                System.out.println(e);
            }
        }, "opener");
        opener.start();
        opener.join();
    }
}
