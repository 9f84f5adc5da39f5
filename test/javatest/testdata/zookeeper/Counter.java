import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs.Ids;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

/** Threads add to a counter by conditional writes, and a pipeline of creates keeps its order. */
public class Counter {
    static void add(ZooKeeper zk) {
        while (true) {
            try {
                Stat stat = new Stat();
                long value = Long.parseLong(new String(zk.getData("/counter", false, stat)));
                zk.setData("/counter", String.valueOf(value + 1).getBytes(), stat.getVersion());
                return;
            } catch (KeeperException.BadVersionException e) {
                // someone else wrote in between
            } catch (KeeperException | InterruptedException e) {
                throw new RuntimeException(e);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        ZooKeeper zk = new ZooKeeper(args[0], 10000, null);
        zk.create("/counter", "0".getBytes(), Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
        CountDownLatch done = new CountDownLatch(3);
        for (int i = 0; i < 3; i++) {
            new Thread(() -> {
                for (int round = 0; round < 5; round++) add(zk);
                done.countDown();
            }).start();
        }
        done.await();
        System.out.println(new String(zk.getData("/counter", false, null)) + " at version " + zk.exists("/counter", false).getVersion());

        List<CompletableFuture<String>> ids = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            CompletableFuture<String> id = new CompletableFuture<>();
            zk.create("/counter/id-", null, Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT_SEQUENTIAL, (rc, path, ctx, name) -> id.complete(ctx + name), i);
            ids.add(id);
        }
        for (CompletableFuture<String> id : ids) System.out.println(id.get());
        zk.close();
    }
}
