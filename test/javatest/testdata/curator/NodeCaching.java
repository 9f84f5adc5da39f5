import java.util.*;
import java.util.concurrent.*;
import org.apache.curator.framework.*;
import org.apache.curator.framework.recipes.cache.*;
import org.apache.curator.retry.RetryOneTime;

public class NodeCaching {
    static final BlockingQueue<String> heard = new LinkedBlockingQueue<>();

    static void hear(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) System.out.println(heard.take());
    }

    static String brief(ChildData node) {
        if (node == null) return "nothing";
        return node.getPath() + "=" + (node.getData() == null ? null : new String(node.getData())) + "@"
                + node.getStat().getVersion();
    }

    /** Lets replies that are on their way arrive, so that the calls come in the same order every time. */
    static void settle() throws InterruptedException { Thread.sleep(500); }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("done");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void print(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.builder().connectString(args[0])
                .retryPolicy(new RetryOneTime(100)).defaultData(new byte[0]).build();
        client.start();
        client.blockUntilConnected();
        settle();
        NodeCache cache = new NodeCache(client, "/app/config");
        cache.getListenable().addListener(() -> heard.add(brief(cache.getCurrentData())));
        cache.start();
        settle();
        print(brief(cache.getCurrentData()), client.checkExists().forPath("/app") != null);
        client.create().forPath("/app/config", "1".getBytes());
        hear(1);
        client.setData().forPath("/app/config", "2".getBytes());
        hear(1);
        client.create().forPath("/app/other", "3".getBytes());
        client.delete().forPath("/app/config");
        hear(1);
        cache.close();
        attempt(cache::getListenable);
        settle();
        NodeCache ready = new NodeCache(client, "/app/other");
        ready.getListenable().addListener(() -> heard.add("unexpected"));
        ready.start(true);
        print(brief(ready.getCurrentData()));
        settle();
        ready.close();
        settle();
        print(heard);
        client.close();
    }
}
