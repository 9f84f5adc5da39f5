import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.api.BackgroundCallback;
import org.apache.curator.framework.api.CuratorEvent;
import org.apache.curator.retry.RetryForever;
import org.apache.zookeeper.CreateMode;

public class Background {
    static final BlockingQueue<String> seen = new LinkedBlockingQueue<>();

    static void note(CuratorFramework client, CuratorEvent e) {
        seen.add(e.getType() + " " + e.getResultCode() + " " + e.getPath() + " " + e.getName() + " " + e.getContext() + " " + e.getChildren() + " "
            + Arrays.toString(e.getData()) + " " + (e.getStat() != null) + " " + e.getWatchedEvent() + " on " + Thread.currentThread().getName());
    }

    static void show(Object returned) throws InterruptedException { System.out.println(returned + ": " + seen.take()); }

    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient(args[0], 10000, 10000, new RetryForever(100));
        client.getConnectionStateListenable().addListener((c, state) -> seen.add(state + " on " + Thread.currentThread().getName()));
        client.getUnhandledErrorListenable().addListener((message, e) -> seen.add(message + ": " + e));
        client.start();
        show(null);
        client.checkExists().forPath("/");
        BackgroundCallback note = Background::note;
        ExecutorService pool = Executors.newFixedThreadPool(1, task -> new Thread(task, "mine"));
        show(client.create().creatingParentsIfNeeded().withMode(CreateMode.PERSISTENT_SEQUENTIAL).inBackground(note, "ctx").forPath("/a/b/c-", new byte[1]));
        show(client.create().inBackground(note, pool).forPath("/a"));
        show(client.create().orSetData().inBackground(note).forPath("/a", new byte[] {7}));
        show(client.getData().inBackground(note).forPath("/a"));
        show(client.getChildren().inBackground(note).forPath("/none"));
        show(client.checkExists().creatingParentsIfNeeded().inBackground(note).forPath("/a/x/y"));
        show(client.getACL().inBackground(note).forPath("/a"));
        show(client.sync().inBackground(note).forPath("/a"));
        show(client.setData().inBackground((c, e) -> { throw new IOException("oops"); }).forPath("/a", null));

        client.getCuratorListenable().addListener(Background::note);
        show(client.getChildren().watched().inBackground("no callback").forPath("/a/x"));
        show(client.create().forPath("/a/x/y"));
        show(client.delete().deletingChildrenIfNeeded().inBackground().forPath("/a"));
        show(client.delete().quietly().inBackground(note).forPath("/a"));
        client.close();
        show(null);
        pool.shutdown();
    }
}
