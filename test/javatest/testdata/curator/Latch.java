import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.leader.LeaderLatch;
import org.apache.curator.framework.recipes.leader.LeaderLatchListener;
import org.apache.curator.retry.ExponentialBackoffRetry;

public class Latch {
    static final BlockingQueue<String> news = new LinkedBlockingQueue<>();

    static CuratorFramework open(String address) {
        CuratorFramework client = CuratorFrameworkFactory.newClient(address, new ExponentialBackoffRetry(1000, 3));
        client.start();
        return client;
    }

    static LeaderLatch join(CuratorFramework client, String id, LeaderLatch.CloseMode mode) throws Exception {
        LeaderLatch latch = new LeaderLatch(client, "/election", id, mode);
        latch.addListener(new LeaderLatchListener() {
            public void isLeader() { news.add(id + " leads, on " + Thread.currentThread().getName()); }
            public void notLeader() { news.add(id + " steps down"); }
        });
        latch.start();
        while (latch.getOurPath() == null) Thread.sleep(10);
        return latch;
    }

    public static void main(String[] args) throws Exception {
        CuratorFramework a = open(args[0]), b = open(args[0]);
        LeaderLatch first = join(a, "first", LeaderLatch.CloseMode.NOTIFY_LEADER);
        first.await();
        LeaderLatch second = join(b, "second", LeaderLatch.CloseMode.SILENT);
        System.out.println(news.take() + " " + second.await(500, TimeUnit.MILLISECONDS));
        System.out.println(first.getParticipants() + " " + first.getLeader() + " " + first.hasLeadership());
        first.close();
        second.await();
        System.out.println(new TreeSet<>(List.of(news.take(), news.take())) + " " + first.getState() + " " + second.getLeader().getId());

        // Nothing watches the leader's own node.
        a.delete().forPath(second.getOurPath());
        System.out.println(second.getLeader() + " " + second.hasLeadership());
        second.close();
        System.out.println(news.size() + " " + second.getParticipants());
        try {
            second.close();
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        a.close();
        b.close();
    }
}
