import java.util.*;
import java.util.concurrent.*;
import org.apache.curator.framework.*;
import org.apache.curator.framework.recipes.atomic.DistributedAtomicLong;
import org.apache.curator.framework.recipes.cache.*;
import org.apache.curator.framework.recipes.leader.LeaderLatch;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.retry.RetryNTimes;
import org.apache.zookeeper.*;

/** Runs Curator's recipes and prints what they did, which must not depend on the server. */
public class Recipes {
    static CuratorFramework connect(String hosts) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.builder().connectString(hosts).namespace("curator")
            .sessionTimeoutMs(40_000).retryPolicy(new RetryNTimes(50, 100)).build();
        client.start();
        client.blockUntilConnected();
        return client;
    }

    public static void main(String[] args) throws Exception {
        CuratorFramework a = connect(args[0]), b = connect(args[0]);

        InterProcessMutex mine = new InterProcessMutex(a, "/lock"), theirs = new InterProcessMutex(b, "/lock");
        mine.acquire();
        System.out.println("lock while held: " + theirs.acquire(100, TimeUnit.MILLISECONDS));
        mine.release();
        System.out.println("lock when free: " + theirs.acquire(30, TimeUnit.SECONDS));

        BlockingQueue<String> events = new LinkedBlockingQueue<>();
        a.create().forPath("/cache", new byte[0]);
        CuratorCache cache = CuratorCache.build(b, "/cache");
        cache.listenable().addListener((type, old, now) -> events.add(type + " " + (now == null ? old : now).getPath()));
        cache.start();
        System.out.println(events.take());
        a.create().withTtl(600_000).withMode(CreateMode.PERSISTENT_WITH_TTL).forPath("/cache/x");
        System.out.println(events.take());
        a.setData().forPath("/cache/x", "new".getBytes());
        System.out.println(events.take());
        a.delete().forPath("/cache/x");
        System.out.println(events.take());
        cache.close();

        DistributedAtomicLong counter = new DistributedAtomicLong(a, "/counter", new RetryNTimes(5, 10));
        counter.increment();
        System.out.println("counter: " + counter.add(41L).postValue());

        try {
            a.transaction().forOperations(a.transactionOp().create().forPath("/t"), a.transactionOp().check().withVersion(9).forPath("/counter"));
        } catch (KeeperException e) {
            System.out.println("transaction: " + e.code() + ", left " + a.checkExists().forPath("/t"));
        }

        LeaderLatch first = new LeaderLatch(a, "/leader", "a"), second = new LeaderLatch(b, "/leader", "b");
        first.start();
        first.await();
        second.start();
        System.out.println("leader: " + second.getLeader().getId());
        a.close();
        second.await();
        System.out.println("leader: " + second.getLeader().getId());
        b.close();
    }
}
