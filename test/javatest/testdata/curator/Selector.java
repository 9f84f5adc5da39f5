import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.leader.LeaderSelector;
import org.apache.curator.framework.recipes.leader.LeaderSelectorListenerAdapter;
import org.apache.curator.retry.ExponentialBackoffRetry;
import org.apache.zookeeper.Watcher;

public class Selector extends LeaderSelectorListenerAdapter {
    static final BlockingQueue<String> news = new LinkedBlockingQueue<>();
    static final Semaphore resign = new Semaphore(0);

    @Override
    public void takeLeadership(CuratorFramework client) {
        news.add("leading on " + Thread.currentThread().getName() + " " + Thread.currentThread().isDaemon());
        try {
            resign.acquire();
        } catch (InterruptedException e) {
            news.add("interrupted");
        }
    }

    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient(args[0], new ExponentialBackoffRetry(1000, 3));
        CuratorFramework observer = CuratorFrameworkFactory.newClient(args[0], new ExponentialBackoffRetry(1000, 3));
        client.start();
        observer.start();
        LeaderSelector selector = new LeaderSelector(client, "/leader", new Selector());
        selector.setId("me");
        selector.autoRequeue();
        selector.start();
        System.out.println(news.take() + " " + selector.hasLeadership() + " " + selector.requeue() + " " + selector.getParticipants());
        resign.release();
        System.out.println(news.take());
        selector.interruptLeadership();
        System.out.println(news.take() + ", " + news.take() + " " + selector.getLeader());

        CountDownLatch released = new CountDownLatch(1);
        observer.getChildren().usingWatcher((Watcher) event -> released.countDown()).forPath("/leader");
        selector.close();
        released.await();
        System.out.println(news.take() + " " + selector.hasLeadership());
    }
}
